#!/usr/bin/env bash
# Times "zar review" beside GNU Backgammon's "analyse match", and "zar analyze" on long lists.
#
#   scripts/analysis-speed.sh MATCH.mat [review|analyze]
#
# ZAR names the binary (default: build one), CORES the threads of both programs
# (default 1), RUNS the runs of which the fastest counts (default 3), and CUBES whether
# the reviews have the cube: "on", "off" or by default both.
set -euo pipefail

match=$(realpath "${1:?usage: $0 MATCH.mat [review|analyze]}")
part=${2:-all} cores=${CORES:-1} runs=${RUNS:-3}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
zar=${ZAR:-$work/zar}
[[ -n ${ZAR:-} ]] || (cd "$(dirname "$0")/.." && go build -o "$zar" ./cmd/zar)
PATH=$PATH:/usr/games

# measure RUNS COMMAND… sets wall and cpu, in seconds, and memory, in MB, from the run with the least CPU time.
measure() {
	local n=$1
	shift
	: >"$work/times"
	for ((; n > 0; n--)); do
		env time -a -o "$work/times" -f '%e %U %S %M' "$@" >"$work/out"
	done
	read -r wall cpu memory < <(awk '{print $1, $2 + $3, int($4 / 1024)}' "$work/times" | LC_ALL=C sort -k2,2g | head -1)
}

ratio() { awk -v a="$1" -v b="$2" 'BEGIN {printf "%.1f", a / b}'; }

# gnubg_script CUBE writes the commands for a 2-ply analysis, with the cube on or off.
gnubg_script() {
	cat <<-END
		set display off
		set threads $cores
		set analysis chequerplay evaluation plies 2
		set analysis chequerplay evaluation prune on
		set analysis chequerplay evaluation cubeful $1
		set analysis cubedecision evaluation plies 2
		set analysis cubedecision evaluation prune on
		set analysis cube $1
		import mat "$match"
		analyse match
		show statistics match
	END
}

if [[ $part != analyze ]]; then
	for cube in ${CUBES:-on off}; do
		rules=backgammon
		[[ $cube == off ]] || rules+=+Cube
		measure "$runs" "$zar" review --quiet --depth 3 --rules $rules --jobs "$cores" "$match"
		zar_wall=$wall zar_cpu=$cpu
		echo "zar review, depth 3, cube $cube, $cores core(s): $wall s, $cpu s of CPU"
		gnubg_script "$cube" >"$work/commands"
		HOME=$work measure "$runs" gnubg -t -q -r -c "$work/commands"
		grep -q 'Error rate' "$work/out" || { echo "gnubg did not analyse the match" >&2 && exit 1; }
		echo "gnubg analyse match, 2-ply, cube $cube: $wall s, $cpu s of CPU; zar is $(ratio "$wall" "$zar_wall") times as fast, $(ratio "$cpu" "$zar_cpu") by CPU time"
	done
fi

if [[ $part != review ]]; then
	"$zar" convert --rules backgammon --to positions "$match" 2>/dev/null | grep -v '^#' | cut -f1,2 >"$work/turns"
	for lines in 100000 1000000; do
		awk -v lines=$lines '{turn[NR] = $0} END {for (i = 0; i < lines; i++) print turn[i % NR + 1]}' "$work/turns" >"$work/list"
		measure 1 "$zar" analyze --depth 1 --jobs "$cores" "$work/list"
		echo "zar analyze, depth 1, $lines lines: $wall s, $cpu s of CPU, $(ratio $lines "$cpu") positions a CPU second, $memory MB"
	done
fi
