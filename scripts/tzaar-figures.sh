#!/usr/bin/env bash
# Repeats one of the figures of docs/tzaar-engine.md, as a match that zar referees.
#
#   scripts/tzaar-figures.sh FIGURE [ARGUMENT] [FLAGS OF ZAR MATCH…]
#
#   waltz PROGRAM     against a Waltz binary, on the hexagon
#   mcts GAME         against the tree search, at about equal CPU time
#   earlier PROGRAM   against another build of zar, on the 6×6 board, at about equal CPU time
#   random GAME       against the random mover
#   greedy GAME       against the greedy capturer
#   levels GAME       the levels against one another
#   threads GAME      two threads against one, at equal time
#   clock GAME        self-play at tc=1+0.01, for losses on time and the rates of draws and of White's wins
#
# Later flags win, so "--games 20" shortens a match and "--out FILE --resume" lets it be broken off.
set -euo pipefail
if (($# < 2)); then
	sed -n '2,15s/^# \{0,1\}//p' "$0" >&2
	exit 2
fi
figure=$1 argument=$2
shift 2

bin=$(mktemp -d)
trap 'rm -rf "$bin"' EXIT
(cd "$(dirname "$0")/.." && go build -o "$bin/" ./cmd/zar ./scripts/mcts ./scripts/waltz)
zar=cmd=$bin/zar

match() { "$bin/zar" match --seed "$figure-final" --games 200 "$@"; }

case $figure in
waltz)
	match --game tzaar-hex --engine "name=zar,$zar,nodes=120000" \
		--engine "name=waltz,cmd=$bin/waltz,arg=$argument,movetime=1000" --time-margin 10m "$@"
	;;
mcts)
	nodes=8000 playouts=200
	if [[ $argument == tzaar-9x9 ]]; then nodes=6000 playouts=70; fi
	match --game "$argument" --engine "name=zar,$zar,nodes=$nodes" --engine "name=mcts,cmd=$bin/mcts,nodes=$playouts" --games 60 "$@"
	;;
earlier)
	match --game tzaar --engine "name=zar,$zar,nodes=17000" --engine "name=earlier,cmd=$argument,nodes=21000" "$@"
	;;
random | greedy)
	match --game "$argument" --engine "name=zar,$zar" --engine "name=$figure,$zar,option.Level=$figure" \
		--each movetime=20 --games 100 --time-margin 5s "$@"
	;;
levels)
	engines=()
	for level in hard medium easy greedy; do engines+=(--engine "name=$level,$zar,option.Level=$level"); done
	match --game "$argument" "${engines[@]}" --each depth=64 --games 20 "$@"
	;;
threads)
	match --game "$argument" --engine "name=two,$zar,option.Threads=2" --engine "name=one,$zar" \
		--each movetime=20 --seed threads-sprt --sprt elo0=0,elo1=20 --games 2200 --time-margin 5s "$@"
	;;
clock)
	match --game "$argument" --engine "name=one,$zar" --engine "name=other,$zar" \
		--each tc=1+0.01 --games 1000 --out "$bin/games.jsonl" "$@"
	[[ ! -e $bin/games.jsonl ]] || grep -o '"result":"[a-z0-9]*"' "$bin/games.jsonl" | sort | uniq -c
	;;
*)
	echo "unknown figure $figure: run $0 alone for the list" >&2
	exit 2
	;;
esac
