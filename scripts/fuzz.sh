#!/usr/bin/env bash
# Runs each of the module's fuzz targets in turn, and lists those that failed.
#
#   scripts/fuzz.sh [TIME [PATTERN]]
#
# TIME is for each target (default 5m). PATTERN is a regular expression for the
# targets' names. Go keeps a failing input under the package's testdata/fuzz,
# where it becomes a test. FUZZFLAGS adds flags, like "-parallel 1".
set -euo pipefail
cd "$(dirname "$0")/.."

go=${GO:-go} time=${1:-5m} pattern=${2:-.}
read -ra flags <<<"${FUZZFLAGS:-}"

# go test lists a package's targets, and then the package on a line that starts with "ok".
targets=$("$go" test -list '^Fuzz' ./... | awk -v pattern="$pattern" '
	/^Fuzz/ && $1 ~ pattern { names[count++] = $1 }
	/^ok/ { for (n = 0; n < count; n++) print $2, names[n]; count = 0 }')
if [[ -z $targets ]]; then
	echo "no fuzz target matches $pattern" >&2
	exit 1
fi

failed=
while read -r package target; do
	echo "== $package $target"
	"$go" test -run '^$' -fuzz "^$target\$" -fuzztime "$time" -fuzzminimizetime 0 ${flags[@]+"${flags[@]}"} "$package" </dev/null ||
		failed+="$package $target"$'\n'
done <<<"$targets"

if [[ -n $failed ]]; then
	printf 'These targets failed:\n%s' "$failed" >&2
	exit 1
fi
