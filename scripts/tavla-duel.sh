#!/usr/bin/env bash
# Plays Tavla against GNU Backgammon and an older zar, and produces the figures of docs/strength.md and docs/cube.md.
#
#   make build && RELEASE=older-zar scripts/tavla-duel.sh SEED [PART…]
#
# The default is all parts, in about five hours of two cores. Records go to runs/, and a stopped run goes on from them.
# ZAR names another binary than ./zar, and CORES the games at once (default 2). Only the parts "release-…" need RELEASE.
set -euo pipefail
cd "$(dirname "$0")/.."
all='speed static search release-static release-triple release-2 release-3
	release-disputed release-disputed-cube ladders cube-depths cube-times
	money-static money-search match-static match-search correction'
zar=${ZAR:-./zar} seed=${1:?usage: $0 SEED [PART…], of: $all}
parts=${*:2}
cube=(--option Cube=true --option TripleMars=true --option OpeningDice=true)
mkdir -p runs
status=0

# duel GAMES LUCK-DEPTH OUR-SETTINGS OPPONENT FLAG…. The number of games is fixed beforehand.
duel() {
	"$zar" match --games "$1" --luck-depth "$2" --seed "$seed-$part" --concurrency "${CORES:-2}" \
		--engine "name=zar,cmd=$zar,$3" --engine "$4" --out "runs/$seed-$part.jsonl" --resume "${@:5}"
}

# disputed GAMES ARGUMENT…
disputed() {
	go run ./scripts/disputed --games "$1" --seed "$seed-$part" --each "cmd=$zar" "${@:2}"
}

gnubg=name=gnubg,cmd=gnubg,proto=gnubg
plies=() depths=() times=()
for ply in 0 1 2; do plies+=("name=gnubg ply $ply,cmd=gnubg,depth=$((ply + 1))"); done
for depth in 1 2 3 4; do depths+=("name=zar depth $depth,depth=$depth"); done
for time in 2 20 200 2000; do times+=("name=zar movetime $time,movetime=$time"); done
for part in ${parts:-$all}; do
	echo "== $part"
	[[ $part != release-* ]] || release=name=release,cmd=${RELEASE:?set RELEASE to the path of an older zar}
	case $part in
	speed) scripts/tavla-speed.sh || status=1 ;;
	static) duel 6000 1 depth=1 $gnubg,depth=1 ;;
	search) duel 1500 2 depth=3 $gnubg,depth=3 ;;
	release-static) duel 60000 1 depth=1 "$release,depth=1" ;;
	release-triple) duel 20000 1 depth=1 "$release,depth=1" --option TripleMars=true ;;
	release-2) duel 10000 1 depth=2 "$release,depth=2" ;;
	release-3) duel 30000 1 depth=3 "$release,depth=3" ;;
	release-disputed) disputed 1000 "$release,depth=3" name=zar,depth=3 ;;
	release-disputed-cube) disputed 1000 --rules backgammon+Cube "$release,depth=3" name=zar,depth=3 ;;
	ladders) disputed 300 --svg docs/ladders.svg "${plies[@]}" "${depths[@]}" "${times[@]}" ;;
	cube-depths) disputed 4000 --rules backgammon+Cube --cube-only "${depths[@]}" ;;
	cube-times) disputed 1000 --rules backgammon+Cube --cube-only "${times[@]}" ;;
	money-static) duel 3000 1 depth=1 $gnubg,depth=1 "${cube[@]}" ;;
	money-search) duel 600 3 depth=3 $gnubg,depth=3 "${cube[@]}" ;;
	match-static) duel 400 1 depth=1 $gnubg,depth=1 "${cube[@]}" --match-length 7 ;;
	match-search) duel 120 2 depth=3 $gnubg,depth=3 "${cube[@]}" --match-length 7 ;;
	correction) duel 60000 1 depth=1 "name=formula,cmd=$zar,depth=1,option.CubeCorrection=0" "${cube[@]}" ;;
	*) echo "unknown part $part" >&2 && exit 2 ;;
	esac
done
exit $status
