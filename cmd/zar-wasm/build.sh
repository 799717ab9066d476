#!/usr/bin/env bash
# Builds the npm package's folder, build/npm, and the example page, build/web. It needs Go, gzip and wabt's wat2wasm.
#
#   cmd/zar-wasm/build.sh [VERSION]
set -euo pipefail
cd "$(dirname "$0")/../.."

go=${GO:-go} source=cmd/zar-wasm package=build/npm page=build/web
version=${1:-0.0.0-dev.$(git log -1 --format=%ct.g%h 2>/dev/null || echo unknown)}
if ! command -v wat2wasm >/dev/null; then
	echo "wat2wasm is missing: install wabt, with apt or brew" >&2
	exit 1
fi

rm -rf "$package" "$page"
mkdir -p "$package"/{files,modules} "$page"/{zar,lobby}

GOOS=js GOARCH=wasm "$go" build -tags zar_simd -trimpath -ldflags "-s -w -X main.version=$version" -o build/zar.wasm "./$source"
"$go" build -o build/generate "./$source/internal/generate"
generate() { build/generate "$@"; }
generate merged build/zar.wasm >"$package/zar.wasm"
kernels=$(find ai -name '*_wasm.wat' | sort)
for module in simd link; do
	# shellcheck disable=SC2086 # a list of paths without spaces
	generate "$module" $kernels >"build/$module.wat"
	wat2wasm "build/$module.wat" -o "build/$module.wasm"
done

# These are written beside the sources, where tsc and editors look for them.
generate types Answer protocol/app/table/schema/*.go >"$source/npm/schema.d.ts"
generate types JSONMatch protocol/app/review/jsontypes.go protocol/format/ledger/*.go >"$source/npm/review.d.ts"
generate types Request protocol/app/analyze/{request,board}.go >"$source/npm/request.d.ts"
generate types Answer protocol/app/analyze/{answer,board,rolls,scores}.go >"$source/npm/answer.d.ts"
goroot=$("$go" env GOROOT)
gzip -9n <"$package/zar.wasm" >build/zar.wasm.gz
cat "$goroot/lib/wasm/wasm_exec.js" >build/wasm_exec.mjs
sed '/^import /d; s/^export //' "$source"/npm/{load,worker}.js | cat build/wasm_exec.mjs - >build/worker.js
generate module worker=build/worker.js link=build/link.wasm kernels=build/simd.wasm >"$package/embedded.js"

# The engine fetches these when it first needs them: see ai/internal/hosted.
for file in ai/tavla/net/*.net ai/tavla/bearoff/*.bin ai/tzaar/net/networks/*.weights; do
	gzip -9n <"$file" >"$package/files/${file##*/}.gz"
done
for file in build/zar.wasm.gz "$package"/files/*.gz; do
	generate module base64="$file" >"$package/modules/$(basename "$file" .gz).js"
done
generate index build/zar.wasm.gz "$package"/files/*.gz >"$package/files.js"

cp "$source"/npm/*.js "$source"/npm/{zar,schema,review,request,answer}.d.ts LICENSE "$package"
rm "$package"/{load,worker}.js
# The manual's other pages are not in the package, so a link to one becomes its name.
sed -E 's/\[([^]]*)\]\(([a-z-]+\.md)[^)]*\)/\1 (`docs\/\2` in the source)/g' docs/browser.md >"$package/README.md"
# Some distributions keep Go's licence elsewhere.
cat "$goroot/LICENSE" >"$package/LICENSE-go" 2>/dev/null || echo "Go's runtime: https://go.dev/LICENSE" >"$package/LICENSE-go"
sed "s/\"version\": \"0.0.0\"/\"version\": \"$version\"/" "$source/npm/package.json" >"$package/package.json"

# The page has the engine gzipped, so that the download is small from any server.
cp -R "$source"/page/. "$page"
cp -R "$package"/{*.js,LICENSE*,files} build/zar.wasm.gz "$page/zar"
for words in "$source"/page/words/*.json; do
	generate lobby "$(basename "$words" .json)" >"$page/lobby/${words##*/}"
done

# The service worker keeps what is listed here. Its version changes with any file.
cd "$page"
list() { find . -type f "$@" | sort | sed 's/.*/"&"/' | paste -sd, -; }
contents="{\"small\": [$(list ! -name '*.gz' ! -name 'LICENSE*' ! -name index.html ! -name service-worker.js)], \"large\": [$(list -name '*.gz')]}"
echo "$contents" >contents.json
checksum=$(find . -type f | sort | xargs cksum | cksum)
sed "s/\"unbuilt\"/\"$checksum\"/" "../../$source/page/service-worker.js" >service-worker.js
