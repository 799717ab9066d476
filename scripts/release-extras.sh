#!/usr/bin/env bash
# Writes the man page, the shell completions, the licences, the C library and the npm package into build/, for "make dist".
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
# The licences of the modules that the binary is made of ask to be passed on.
for system in linux darwin windows; do
	GOOS=$system go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/zar
done | sort -u | while read -r module folder; do
	printf '== %s\n\n' "$module"
	cat "$folder"/LICENSE*
	echo
done >build/LICENSE-modules
cmd/libzar/build.sh "build/lib-$(go env GOOS)-$(go env GOARCH)"
make npm VERSION="${1:-}"
