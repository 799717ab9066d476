#!/usr/bin/env bash
# Plays Tavla against GNU Backgammon, and produces the figures of docs/strength.md and docs/cube.md.
#
#   make build && scripts/tavla-duel.sh SEED [PART…]
#
# The default is all parts, in about an hour of two cores. Records go to runs/, and a
# stopped run goes on from them. ZAR names another binary than ./zar, and CORES the games at once (default 2).
set -euo pipefail
cd "$(dirname "$0")/.."
all='speed static search rollouts money-static money-search match-static match-search correction'
zar=${ZAR:-./zar} seed=${1:?usage: $0 SEED [PART…], of: $all kinds}
parts=${*:2}
cube=(--option Cube=true --option TripleMars=true --option OpeningDice=true)
mkdir -p runs
status=0

# duel GAMES DEPTH OPPONENT FLAG…. The number of games is fixed beforehand.
duel() {
	"$zar" match --games "$1" --luck-depth $(($2 > 1 ? 2 : 1)) --seed "$seed-$part" --concurrency "${CORES:-2}" \
		--engine "name=zar,cmd=$zar,depth=$2" --engine "$3,depth=$2" --out "runs/$seed-$part.jsonl" --resume "${@:4}"
}

gnubg=name=gnubg,cmd=gnubg,proto=gnubg
for part in ${parts:-$all}; do
	echo "== $part"
	case $part in
	speed) scripts/tavla-speed.sh || status=1 ;;
	static) duel 6000 1 $gnubg ;;
	search) duel 800 3 $gnubg ;;
	rollouts) go run ./scripts/disputed --games 60 --seed "$seed" "cmd=$zar,go=nodes 2000000" "cmd=$zar,go=depth 3" ;;
	money-static) duel 3000 1 $gnubg "${cube[@]}" ;;
	money-search) duel 600 3 $gnubg "${cube[@]}" --luck-depth 3 ;;
	match-static) duel 400 1 $gnubg "${cube[@]}" --match-length 7 ;;
	match-search) duel 120 3 $gnubg "${cube[@]}" --match-length 7 ;;
	correction) duel 10000 1 "name=formula,cmd=$zar,option.CubeCorrection=0" "${cube[@]}" ;;
	kinds) go run ./scripts/kinds --most 500 <"runs/$seed-search.jsonl" ;;
	*) echo "unknown part $part" >&2 && exit 2 ;;
	esac
done
exit $status
