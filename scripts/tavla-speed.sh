#!/usr/bin/env bash
# Measures the speed and size of the Tavla engine, and GNU Backgammon's speed in the same run.
# It fails if our static evaluation is under 8 times as fast. Run it on an idle machine.
#
#   make build && scripts/tavla-speed.sh
#
# ZAR names another binary than ./zar, and RUNS the runs of which the fastest counts (default 5).
# ZAR_KERNEL=avx2 measures that kernel.
set -euo pipefail
cd "$(dirname "$0")/.."
zar=${ZAR:-./zar} runs=${RUNS:-5}
export PATH=$PATH:/usr/games LC_ALL=C
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# bench WORK COLUMN FLAG… prints one number of "zar bench".
bench() {
	"$zar" bench --game tavla "${@:3}" | awk -v work="$1" -v column="$2" '$2 == work {print $column}'
}

ratio() { awk -v a="$1" -v b="$2" 'BEGIN {printf "%.2f", a / b}'; }
most() { sort -n "$work/$1" | tail -1; }
least() { sort -n "$work/$1" | head -1; }

"$zar" --version
for ((run = 0; run < runs; run++)); do
	bench evaluations 5 --depth 1 >>"$work/zar"
	printf 'set threads 1\ncalibrate 60\n' | HOME=$work gnubg -t -q -r | tr '\r' '\n' |
		awk '/^Calibration result/ {print $3}' >>"$work/gnubg"
	for threads in 1 2; do
		bench nodes 4 --depth 4 --positions 20 --option Threads=$threads >>"$work/threads$threads"
	done
done
[[ -s $work/gnubg ]] || { echo "gnubg did not calibrate" >&2 && exit 1; }
echo "static evaluations a second: zar $(most zar), gnubg $(most gnubg), ratio $(ratio "$(most zar)" "$(most gnubg)")"
echo "20 searches of depth 4: one thread $(least threads1) ms, two $(least threads2) ms, ratio $(ratio "$(least threads1)" "$(least threads2)")"

printf 'dice 4 3\ngo depth 5\n' | env time -o "$work/memory" -f %M "$zar" >/dev/null
echo "memory after a search of depth 5: $(($(cat "$work/memory") / 1024)) MB; binary: $(($(wc -c <"$zar") / 1048576)) MB"
(($(most zar) >= 8 * $(most gnubg)))
