#!/usr/bin/env bash
# Builds the C library into a folder, with its header and the examples. GOOS, GOARCH and CC choose another system.
#
#   cmd/libzar/build.sh FOLDER
set -euo pipefail
mkdir -p "$1"
folder=$(cd "$1" && pwd) go=${GO:-go}
cd "$(dirname "$0")/../.."

case $("$go" env GOOS) in
windows) name=zar.dll link= ;;
darwin) name=libzar.dylib link=-Wl,-install_name,@rpath/libzar.dylib ;;
*) name=libzar.so link=-Wl,-soname,libzar.so ;;
esac
CGO_ENABLED=1 "$go" build -buildmode=c-shared -trimpath -ldflags "-s -w -extldflags '$link'" -o "$folder/$name" ./cmd/libzar
rm -f "$folder/libzar.h" # cgo's header, which speaks in Go's types
cp cmd/libzar/zar.h docs/examples/{ask.c,zar.py,engine.py} "$folder"
