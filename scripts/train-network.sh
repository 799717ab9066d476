#!/usr/bin/env bash
# Trains the Tavla network from random weights, by the recipe of the shipped one, and
# plays the result against that. It works in runs/network, and goes on if it was stopped.
#
#   make network
#
# ZAR names another binary than ./zar. SCALE multiplies the length of every stage, in percent.
set -euo pipefail
cd "$(dirname "$0")/.."
zar=$(realpath "${ZAR:-./zar}") scale=${SCALE:-100}
mkdir -p runs/network
cd runs/network

# stage FILE THOUSANDS-OF-POSITIONS FLAG…
stage() {
	[[ -e $1 ]] && return
	echo "== $1" >&2
	local resume=(--resume)
	[[ $1 == *.shard ]] && resume=()
	"$zar" train --out "$1" --positions $(($2 * 10 * scale)) ${resume[@]+"${resume[@]}"} "${@:3}"
}

# A narrow network finds its feet cheaply, and its games start the wide one.
stage 1.net 2300 --widths 256,64,64 --seed 1
stage 2.net 3000 --from 1.net --window 1500000 --final-rate 0.0012 --seed 2
stage 2.shard 2500 --from 2.net --write-shard --seed 9
stage 3.net 1800 --widths 512,64,64 --reuse 8 --final-rate 0.0015 2.shard

# From quick news to exact values: the window grows, and lambda and the step size fall.
stage 4.net 4300 --from 3.net --window 600000 --lambda 0.85 --reuse 4 --batch 8192 --rate 0.005 --final-rate 0.0045 --seed 4
stage 5.net 5500 --from 4.net --window 1500000 --lambda 0.8 --reuse 5 --batch 8192 --rate 0.004 --final-rate 0.0036 --seed 5
stage 6.net 22000 --from 5.net --window 4000000 --lambda 0.75 --reuse 6 --batch 12288 --rate 0.0035 --final-rate 0.0001 --seed 6
stage 7.net 34000 --from 6.net --window 6000000 --lambda 0.7 --reuse 5 --batch 16384 --rate 0.003 --final-rate 0.00005 --seed 7 --name tavla-2

"$zar" match --games $((100 * scale)) --each "cmd=$zar,depth=1" --engine name=new,option.EvalFile=7.net --engine name=shipped
