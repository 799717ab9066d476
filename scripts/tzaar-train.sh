#!/usr/bin/env bash
# Trains a Tzaar network on from the shipped one, and plays the two against each other.
#
#   scripts/tzaar-train.sh GAME FOLDER [FLAGS OF ZAR TRAIN…]
#
# The run is kept in FOLDER, and the same command goes on with it after a stop. Later flags win, and each
# new run needs a --seed that no earlier one had. docs/tzaar-training.md tells what to do with a winner.
set -euo pipefail
if (($# < 2)); then
	sed -n '2,/^set /s/^# \{0,1\}//p' "$0" >&2
	exit 2
fi
game=$1 folder=$2
shift 2
root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$folder"
folder=$(cd "$folder" && pwd)
zar=$folder/zar weights=$folder/$game.weights
(cd "$root" && go build -o "$zar" ./cmd/zar)

resume=()
[[ ! -e $weights ]] || resume=(--resume)
"$zar" train --game "$game" --out "$weights" --from "$root/ai/tzaar/net/networks/$game.weights" "${resume[@]}" \
	--seed 200 --rounds 1000 --steps 2 --rate 0.001 --final-rate 0.00003 "$@"
echo "$weights has $(gzip -c "$weights" | wc -c) bytes when gzipped"
"$zar" match --game "$game" --engine "name=new,cmd=$zar,option.EvalFile=$weights" --engine "name=shipped,cmd=$zar" \
	--each nodes=5000 --sprt elo0=0,elo1=15 --games 10000 --out "$folder/$game.jsonl" --resume --seed "$(cksum <"$weights" | cut -d' ' -f1)"
