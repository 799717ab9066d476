#!/usr/bin/env bash
# Repeats one of the figures of docs/tzaar-engine.md, as a match that zar referees.
#
#   scripts/tzaar-figures.sh FIGURE [ARGUMENT] [FLAGS OF ZAR MATCH…]
#
#   release GAME      against the release in $RELEASE, at equal CPU time of about 50 ms a move
#   draws GAME        self-play from the book at that time, for the rate of draws
#   waltz PROGRAM     against a Waltz binary, on the hexagon
#   mcts GAME         against the tree search, at about equal CPU time
#   random GAME       against the random mover
#   greedy GAME       against the greedy capturer
#   levels GAME       the levels against one another
#   threads GAME      two threads against one, at equal time
#   clock GAME        self-play at tc=1+0.01, for losses on time and the rates of draws and of White's wins
#   switches GAME     an SPRT for each technique of the search, on against off
#   tune GAME         zar tune on the search's numbers
#   endgames FILE     the nodes that each position of FILE takes to prove, as POSITION, a tab and the turns
#
# The square boards start from the book. MOVETIME sets other milliseconds than 50, and NODES=A,B plays
# release or draws at so many nodes for the two sides, which load cannot change: check the CPU times.
# Later flags win, so "--games 20" shortens a match and "--out FILE --resume" lets it be broken off.
set -euo pipefail
if (($# < 2)); then
	sed -n '2,/^set /s/^# \{0,1\}//p' "$0" >&2
	exit 2
fi
figure=$1 argument=$2
shift 2

bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
(cd "$(dirname "$0")/.." && go build -o "$bin/" ./cmd/zar ./scripts/mcts ./scripts/waltz)
zar=cmd=$bin/zar

match() { "$bin/zar" match --seed "$figure-final" --games 200 "$@"; }

# For a figure of one game: the book where there is one, and the time for a move.
game=(--game "$argument")
# The other figures of the square boards start from random turns.
level_start=(--game "$argument")
[[ $argument == tzaar-hex ]] || level_start+=(--random-turns 4)
timed=(--each "movetime=${MOVETIME:-50},option.MoveOverhead=0" --time-margin 10s)
ours='' theirs=''
if [[ ${NODES:-} == *,* ]]; then ours=,nodes=${NODES%,*} theirs=,nodes=${NODES#*,} timed=(--time-margin 10s); fi
release() { echo "cmd=${RELEASE:?set RELEASE to the path of the released zar}"; }

# options prints the names of the search's switches (1), or of its numbers (0), less those that the board ignores.
options() {
	local ignored='^ProofS(core|hare)$' # the endgames settle these
	if [[ $argument == tzaar-hex ]]; then ignored+='|^(NullMove|QuietFade)'; else ignored+='|^Razor'; fi
	echo ugi | "$bin/zar" --game "$argument" --option ShowTuning=true | awk -v switches="$1" -v ignored="$ignored" \
		'$3 == "ReverseFutility" { on = 1 } on && $1 == "option" && ($NF == 1) == switches && $3 !~ ignored { print $3 }'
}

case $figure in
release)
	old=$(release)
	match "${game[@]}" --engine "name=zar,$zar$ours" --engine "name=release,$old$theirs" "${timed[@]}" --games 400 "$@"
	;;
draws)
	match "${game[@]}" --engine "name=one,$zar$ours" --engine "name=other,$zar$theirs" "${timed[@]}" --games 400 "$@"
	;;
switches)
	for name in $(options 1); do
		match "${game[@]}" --engine "name=$name,$zar,option.$name=1" --engine "name=without,$zar,option.$name=0" \
			"${timed[@]}" --sprt elo0=0,elo1=20 --games 3000 "$@"
	done
	;;
tune)
	params=()
	for name in $(options 0); do params+=(--param "$name"); done
	"$bin/zar" tune "${game[@]}" --engine "$zar,nodes=${NODES:-20000}" "${params[@]}" --games 20000 --seed tune "$@"
	;;
endgames)
	grep -v '^#' "$argument" | while IFS=$'\t' read -r position turns; do
		printf '%s\t%s\t' "$position" "$turns"
		printf 'setoption name Game value tzaar-hex\nposition fen %s\ngo nodes 3000000\nisready\n' "$position" | "$bin/zar" |
			awk -v want="$turns" '{ for (i = 1; i < NF; i++) field[$i] = $(i + 1) }
				/ score mate / && !found && field["mate"] * want > 0 && field["mate"] ^ 2 <= want ^ 2 { found = field["mate"] "\t" field["nodes"] }
				END { print found ? found : "unproven" }'
	done
	;;
waltz)
	match --game tzaar-hex --engine "name=zar,$zar,nodes=120000" \
		--engine "name=waltz,cmd=$bin/waltz,arg=$argument,movetime=1000" --time-margin 10m "$@"
	;;
mcts)
	nodes=8000 playouts=200
	if [[ $argument == tzaar-9x9 ]]; then nodes=6000 playouts=70; fi
	match "${level_start[@]}" --engine "name=zar,$zar,nodes=$nodes" --engine "name=mcts,cmd=$bin/mcts,nodes=$playouts" --games 60 "$@"
	;;
random | greedy)
	match "${level_start[@]}" --engine "name=zar,$zar" --engine "name=$figure,$zar,option.Level=$figure" \
		--each movetime=20 --games 100 --time-margin 5s "$@"
	;;
levels)
	engines=()
	for level in hard medium easy greedy; do engines+=(--engine "name=$level,$zar,option.Level=$level"); done
	match "${level_start[@]}" "${engines[@]}" --each depth=64 --games 20 "$@"
	;;
threads)
	match "${level_start[@]}" --engine "name=two,$zar,option.Threads=2" --engine "name=one,$zar" \
		--each movetime=20 --seed threads-sprt --sprt elo0=0,elo1=20 --games 2200 --time-margin 5s "$@"
	;;
clock)
	match "${level_start[@]}" --engine "name=one,$zar" --engine "name=other,$zar" \
		--each tc=1+0.01 --games 1000 --out "$bin/games.jsonl" "$@"
	[[ ! -e $bin/games.jsonl ]] || grep -o '"result":"[a-z0-9]*"' "$bin/games.jsonl" | sort | uniq -c
	;;
*)
	echo "unknown figure $figure: run $0 alone for the list" >&2
	exit 2
	;;
esac
