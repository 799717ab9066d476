package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"zar/ai/tavla/expectimax"
)

// version is set by the linker for a release: -ldflags "-X main.version=1.2.3".
var version string

// versionName is the release's version, or else what the Go tool recorded of the source.
func versionName() string {
	if version != "" {
		return strings.TrimPrefix(version, "v")
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "devel"
}

// versionText is the text of --version.
func versionText() string {
	network, kernel := expectimax.Describe()
	return fmt.Sprintf("zar %s\nnetwork %s\nkernel %s\nbuilt with %s for %s/%s\n",
		versionName(), network, kernel, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
