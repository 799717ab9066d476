# Everything here needs only Go. The linter and GoReleaser are built on first
# use, from module files of their own under scripts/tools.

GO         ?= go
GOLANGCI   ?= $(GO) tool -modfile=scripts/tools/go.mod golangci-lint
GORELEASER ?= $(GO) tool -modfile=scripts/tools/release/go.mod goreleaser

# Flags for go test, like TESTFLAGS=-race.
TESTFLAGS ?=
# How long each fuzz target runs, and a pattern that picks the targets.
FUZZTIME ?= 5m
FUZZ     ?= .

# A static binary needs no C library, and lives under a tight "ulimit -v". Only the race detector needs cgo.
export CGO_ENABLED ?= $(if $(findstring -race,$(TESTFLAGS)),1,0)

.PHONY: build test lint bench fuzz dist network clean

build:
	$(GO) build ./cmd/zar

test:
	$(GO) test $(TESTFLAGS) ./...

lint:
	$(GO) vet ./...
	$(GOLANGCI) run ./...

bench: build
	./zar bench
	$(GO) test -p 1 -run '^$$' -bench . -benchmem ./...

fuzz:
	GO='$(GO)' scripts/fuzz.sh '$(FUZZTIME)' '$(FUZZ)'

# Archives, Debian packages and checksums, in dist/.
dist:
	ZAR_COMMIT=$$(git log -1 --format=%ct.g%h) $(GORELEASER) release --snapshot --clean

# Trains the embedded Tavla network again, from random weights.
network: build
	scripts/train-network.sh

clean:
	rm -rf zar zar.exe build dist
