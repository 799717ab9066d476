#!/usr/bin/env bash
# Writes the man page, the shell completions, the C library and the npm package into build/, for "make dist".
set -euo pipefail
cd "$(dirname "$0")/.."

rm -rf build
mkdir -p build/completions
CGO_ENABLED=0 go build -trimpath -ldflags "-X main.version=${1:-}" -o build/zar ./cmd/zar
build/zar man >build/zar.1
gzip -9n <build/zar.1 >build/zar.1.gz
for shell in bash zsh fish; do
	build/zar completion "$shell" >"build/completions/zar.$shell"
done
cmd/libzar/build.sh "build/lib-$(go env GOOS)-$(go env GOARCH)"
make npm VERSION="${1:-}"
