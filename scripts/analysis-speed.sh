#!/usr/bin/env bash
# Times zar's analysis beside GNU Backgammon's, by CPU time.
#
#   scripts/analysis-speed.sh MATCH.mat [PART…]
#
# The parts, by default all:
#   review   a review beside gnubg's "analyse match"
#   analyze  long lists of positions
#   grids    --rolls and --scores 7 beside gnubg's hint, on every sixth roll of the match
#   saved    a review beside that of the binary OLD, if that is set; the same from its JSON; and a study of 1,000 saved matches
#
# ZAR names the binary (default: build one), CORES the threads of both programs
# (default 1), RUNS the runs of which the fastest counts (default 3), and CUBES whether
# the reviews have the cube: "on", "off" or by default both.
set -euo pipefail

match=$(realpath "${1:?usage: $0 MATCH.mat [review|analyze|grids|saved]…}")
shift
parts=" ${*:-review analyze grids saved} " cores=${CORES:-1} runs=${RUNS:-3}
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

ratio() { awk -v a="$1" -v b="$2" -v places="${3:-1}" 'BEGIN {printf "%.*f", places, a / b}'; }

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

if [[ $parts == *" review "* ]]; then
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

if [[ $parts == *" analyze "* ]]; then
	"$zar" convert --rules backgammon --to positions "$match" 2>/dev/null | grep -v '^#' | cut -f1,2 >"$work/turns"
	for lines in 100000 1000000; do
		awk -v lines=$lines '{turn[NR] = $0} END {for (i = 0; i < lines; i++) print turn[i % NR + 1]}' "$work/turns" >"$work/list"
		measure 1 "$zar" analyze --depth 1 --jobs "$cores" "$work/list"
		echo "zar analyze, depth 1, $lines lines: $wall s, $cpu s of CPU, $(ratio $lines "$cpu") positions a CPU second, $memory MB"
	done
fi

if [[ $parts == *" grids "* ]]; then
	"$zar" convert --rules backgammon+Cube --to positions "$match" 2>/dev/null | awk '!/^#/ && ++n % 6 == 0 {print $1}' | tr -d "'" >"$work/rolled"
	"$zar" convert --rules backgammon+Cube --cube --to positions "$match" 2>/dev/null | awk -F '\t' '!/^#/ && $2 == "" && ++n % 3 == 0 {print $1}' | tr -d "'" >"$work/unrolled"
	printf '%s\n' 'set display off' 'set threads 1' 'set evaluation chequerplay evaluation plies 2' 'set evaluation chequerplay evaluation prune on' 'new match 7' >"$work/commands"
	HOME=$work measure "$runs" gnubg -t -q -r -c "$work/commands"
	start=$cpu
	awk -F : '{print "set gnubgid " $1 ":" $2; print "hint"}' "$work/rolled" >>"$work/commands"
	HOME=$work measure "$runs" gnubg -t -q -r -c "$work/commands"
	grep -q 'Cubeful 2-ply' "$work/out" || { echo "gnubg gave no hints" >&2 && exit 1; }
	hint=$(awk -v all="$cpu" -v start="$start" 'END {print 1000 * (all - start) / NR}' "$work/rolled")
	echo "gnubg hint, 2-ply: $(ratio "$hint" 1) ms of CPU a position, its start left out"
	for list in rolled unrolled; do
		for grid in --rolls --scores=7; do
			# Each position has a process of its own, so zar's start counts.
			measure "$runs" xargs -a "$work/$list" -n 1 "$zar" analyze --depth 3 --jobs 1 --json --rules backgammon+Cube "$grid" --
			each=$(awk -v all="$cpu" 'END {print 1000 * all / NR}' "$work/$list")
			echo "zar analyze $grid, depth 3, $list positions: $(ratio "$each" 1) ms of CPU each, or $(ratio "$each" "$hint") hints"
		done
	done
fi

if [[ $parts == *" saved "* ]]; then
	page=(review --quiet --jobs 1 --html)
	measure "$runs" "$zar" "${page[@]}" "$match"
	fresh=$cpu
	echo "zar review --html, depth 3: $fresh s of CPU"
	if [[ -n ${OLD:-} ]]; then
		measure "$runs" "$OLD" "${page[@]}" "$match"
		echo "the same by $OLD: $cpu s of CPU; this zar takes $(ratio "$fresh" "$cpu" 2) times that"
	fi
	"$zar" review --quiet "$match" -o "$work/one.json"
	repeats=20
	for ((n = 0; n < repeats; n++)); do echo "$work/one.json"; done >"$work/repeats"
	measure "$runs" xargs -a "$work/repeats" -n 1 "$zar" "${page[@]}"
	each=$(ratio "$cpu" $repeats 4)
	echo "the same from its JSON: $each s of CPU, or 1/$(ratio "$fresh" "$each" 0) of that"
	# The library is 50 copies of 20 matches with many mistakes. Each copy gets pairs of its own, so that all count.
	"$zar" match --quiet --no-luck --rules backgammon+Cube --option MatchLength=7 --games 20 --seed 1 \
		--engine name=Ada,cmd="$zar",option.Level=medium --engine name=Bora,cmd="$zar",option.Level=medium --each depth=1 --out "$work/games.jsonl" >/dev/null
	"$zar" review --quiet --depth 1 "$work/games.jsonl" -o "$work/twenty.json"
	for ((n = 10; n < 60; n++)); do sed "s/\"pair\":/&$n/g" "$work/twenty.json"; done >"$work/library.json"
	for filter in "--kind own-back-game --min-loss 0.08 --top 50" --anki; do
		# shellcheck disable=SC2086 # the filter is several words
		measure 1 "$zar" study --quiet --no-kept --player Ada $filter "$work/library.json"
		echo "zar study $filter, $(wc -l <"$work/library.json") saved matches in $(du -m "$work/library.json" | cut -f1) MB: $cpu s of CPU, $memory MB; it starts: $(head -c 60 "$work/out" | head -1)"
	done
fi
