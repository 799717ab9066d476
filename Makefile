# Everything here needs only Go, but for the browser build: web needs wabt, and npm, dist
# and test-web need Node too. The tools are built on first use, from module files under scripts/tools.

GO         ?= go
GOLANGCI   ?= $(GO) tool -modfile=scripts/tools/go.mod golangci-lint
GOTESTSUM  ?= $(GO) tool -modfile=scripts/tools/test/go.mod gotestsum
GORELEASER ?= $(GO) tool -modfile=scripts/tools/release/go.mod goreleaser

# Flags for go test, like TESTFLAGS=-race.
TESTFLAGS ?=
# How long each fuzz target runs, and a pattern that picks the targets.
FUZZTIME ?= 5m
FUZZ     ?= .

# A static binary needs no C library, and lives under a tight "ulimit -v". Only the race detector needs cgo.
export CGO_ENABLED ?= $(if $(findstring -race,$(TESTFLAGS)),1,0)

.PHONY: build lib test lint bench fuzz web npm test-web dist network clean

build:
	$(GO) build ./cmd/zar

# The C library, its header and its examples, in build/lib. It alone needs a C compiler.
lib:
	GO='$(GO)' cmd/libzar/build.sh build/lib

# gotestsum is go test, with a list of what was skipped and why.
test:
	$(GOTESTSUM) --format-hide-empty-pkg -- $(TESTFLAGS) ./...
	@echo 'Skipped too: the tests of the browser build, which need Node, wabt and Chromium. "make test-web" runs them.'

lint:
	$(GO) vet ./...
	$(GOLANGCI) run ./...

bench: build
	./zar bench
	$(GO) test -p 1 -run '^$$' -bench . -benchmem ./...

fuzz:
	GO='$(GO)' scripts/fuzz.sh '$(FUZZTIME)' '$(FUZZ)'

# The example page, in build/web.
web:
	GO='$(GO)' cmd/zar-wasm/build.sh $(VERSION)

# The npm package, as build/zar-engine-VERSION.tgz.
npm: web
	rm -f build/zar-engine-*.tgz
	npm pack --silent --pack-destination build ./build/npm

test-web: build npm lib
	cd cmd/zar-wasm && npm ci --ignore-scripts --no-audit --no-fund && npm test

# Archives, Debian packages, the npm package and checksums, in dist/.
dist:
	ZAR_COMMIT=$$(git log -1 --format=%ct.g%h) $(GORELEASER) release --snapshot --clean
	cp build/zar-engine-*.tgz dist/

# Trains the embedded Tavla network again, from random weights.
network: build
	scripts/train-network.sh

clean:
	rm -rf zar zar.exe build dist cmd/zar-wasm/node_modules
