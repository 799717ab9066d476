#!/usr/bin/env bash
# Plays Tavla against GNU Backgammon, and produces every figure of docs/strength.md.
#
#   make build && scripts/tavla-duel.sh SEED [PART…]
#
# The parts are speed, static, search, time and kinds; the default is all, in about 25
# minutes of two cores. Records go to runs/, and a stopped run goes on from them.
# ZAR names another binary than ./zar, and CORES the games at once (default 2).
set -euo pipefail
cd "$(dirname "$0")/.."
zar=${ZAR:-./zar} seed=${1:?usage: $0 SEED [speed|static|search|time|kinds…]}
parts=${*:2}
mkdir -p runs
status=0

# duel PART GAMES LUCK-DEPTH OUR-LIMIT GNUBG-DEPTH. The number of games is fixed beforehand.
duel() {
	"$zar" match --games "$2" --luck-depth "$3" --seed "$seed-$1" --concurrency "${CORES:-2}" \
		--engine "name=zar,cmd=$zar,$4" --engine "name=gnubg,cmd=gnubg,proto=gnubg,depth=$5" \
		--out "runs/$seed-$1.jsonl" --resume
}

for part in ${parts:-speed static search time kinds}; do
	echo "== $part"
	case $part in
	speed) scripts/tavla-speed.sh || status=1 ;;
	static) duel static 6000 1 depth=1 1 ;;
	search) duel search 800 2 depth=3 3 ;;
	time) duel time 800 2 depth=4 3 ;; # the report shows that we take less time than gnubg
	kinds) cat "runs/$seed-search.jsonl" | go run ./scripts/kinds --most 500 ;;
	*) echo "unknown part $part" >&2 && exit 2 ;;
	esac
done
exit $status
