#!/usr/bin/env bash
# Trains a network of Tavla or of long nardy, and plays the result against the shipped one.
# It works in runs/, and goes on if it was stopped.
#
#   make network                      # from random weights, by the recipe of the shipped network
#   scripts/train-network.sh onward   # from the shipped network, for some core-hours more
#   scripts/train-network.sh nardy    # the same two for long nardy
#   scripts/train-network.sh nardy-onward
#
# ZAR names another binary than ./zar. SCALE multiplies the length of every stage, in percent.
set -euo pipefail
cd "$(dirname "$0")/.."
zar=$(realpath "${ZAR:-./zar}") scale=${SCALE:-100}
recipe=${1:-network}
case $recipe in
network | onward) game=tavla rules=(tavla tavla+TripleMars) ;;
nardy | nardy-onward) game=nardy rules=(nardy) ;;
*) echo "usage: $0 [onward | nardy | nardy-onward]" >&2 && exit 2 ;;
esac
shipped=$PWD/ai/tavla/net/$game.net
mkdir -p "runs/$recipe"
cd "runs/$recipe"

# stage FILE THOUSANDS-OF-POSITIONS FLAG…
stage() {
	[[ -e $1 ]] && return
	echo "== $1" >&2
	local resume=(--resume)
	[[ $1 == *.shard ]] && resume=()
	"$zar" train --game $game --out "$1" --positions $(($2 * 10 * scale)) ${resume[@]+"${resume[@]}"} "${@:3}"
}

# The fast model, the race model and the pruner.
small() {
	local short=(--rival-turns 1 --strewn 0)
	# A narrow network finds its feet cheaply, and its games start the wide one.
	stage 1.net 2300 --widths 256,64,64 --seed 1 "${short[@]}"
	stage 2.net 3000 --from 1.net --window 1500000 --final-rate 0.0012 --seed 2 "${short[@]}"
	stage 2.shard 2500 --from 2.net --write-shard --seed 9 "${short[@]}"
	stage 3.net 1800 --widths 512,64,64 --reuse 8 --final-rate 0.0015 2.shard

	# From quick news to exact values: the window grows, and lambda and the learning rate fall.
	stage 4.net 4300 --from 3.net --window 600000 --lambda 0.85 --reuse 4 --batch 8192 --rate 0.005 --final-rate 0.0045 --seed 4 "${short[@]}"
	stage 5.net 5500 --from 4.net --window 1500000 --lambda 0.8 --reuse 5 --batch 8192 --rate 0.004 --final-rate 0.0036 --seed 5 "${short[@]}"
	stage 6.net 22000 --from 5.net --window 4000000 --lambda 0.75 --reuse 6 --batch 12288 --rate 0.0035 --final-rate 0.0001 --seed 6 "${short[@]}"
	stage 7.net 34000 --from 6.net --window 6000000 --lambda 0.7 --reuse 5 --batch 16384 --rate 0.003 --final-rate 0.00005 --seed 7 "${short[@]}"
}

# The large model grows out of the fast one. It learns from shards, which the fast one plays more cheaply.
large() {
	for seed in 101 102; do
		stage $seed.shard 4000 --from 7.net --write-shard --rival-turns 1 --strewn 0 --seed $seed
	done
	stage 200.shard 4000 --from 7.net --write-shard --rival-turns 4 --lambda 0.8 --seed 200
	for seed in 201 202 203 204; do
		stage $seed.shard 4000 --from 7.net --write-shard --lambda 0.8 --seed $seed
	done
	stage 8.net 28000 --from 7.net --large 1024,128,128 --window 20000000 --reuse 2.5 --batch 12288 --rate 0.002 --final-rate 0.001 \
		{101,102}.shard {200..204}.shard
	stage 301.shard 2300 --from 8.net --write-shard --lambda 0.85 --seed 301
	stage 400.shard 1200 --from 8.net --write-shard --lambda 0.85 --strewn 1 --rival-turns 1 --seed 400
	stage 9.net 80000 --from 8.net --window 24000000 --reuse 2.5 --batch 12288 --rate 0.002 --final-rate 0.00003 --seed 3 \
		{301,400}.shard {204..200}.shard
}

# The large model plays its own games, and follows rivals further, for deeper targets.
deep=(--batch 16384 --rival-turns 3)

# The first stage carries the stakes and the triple marses from the end of the game to its start, which a large window does too slowly.
own() {
	stage 11.net 12000 --from 9.net --window 3000000 --lambda 0.92 --reuse 6 --rate 0.0018 --final-rate 0.0015 --seed 11 "${deep[@]}"
	stage 12.net 30000 --from 11.net --window 8000000 --lambda 0.85 --reuse 6 --rate 0.0018 --final-rate 0.0012 --seed 12 "${deep[@]}"
	stage 13.net 55000 --from 12.net --window 20000000 --lambda 0.75 --reuse 6 --rate 0.0012 --final-rate 0.00002 --seed 13 "${deep[@]}"
}

# long FILE THOUSANDS-OF-POSITIONS FLAG…. With this little reuse, learning takes no longer than playing.
# The caller's flags come last, so they win.
long() {
	stage "$1" "$2" --window 20000000 --reuse 2.7 --rate 0.0014 --final-rate 0.00002 "${deep[@]}" "${@:3}"
}

# wide FILE THOUSANDS-OF-POSITIONS FLAG…. The widest model learns from a larger window.
wide() {
	long "$@" --window 40000000 --lambda 0.75 --rate 0.0012 --final-rate 0.00001
}

# Nardy's games are twice as long, so lambda is higher.
nardy() {
	stage 1.net 2500 --lambda 0.85 --reuse 4 --final-rate 0.003 --seed 1
	stage 2.net 4000 --from 1.net --window 600000 --lambda 0.9 --reuse 4 --batch 8192 --rate 0.005 --final-rate 0.004 --seed 2 --rival-turns 1 --strewn 0
	stage 3.net 5000 --from 2.net --window 1500000 --lambda 0.85 --reuse 4 --batch 8192 --rate 0.004 --final-rate 0.003 --seed 3 --rival-turns 1
	stage 4.net 14000 --from 3.net --window 4000000 --lambda 0.8 --reuse 5 --batch 12288 --rate 0.003 --final-rate 0.0001 --seed 4 --rival-turns 1
	stage 5.net 35000 --from 4.net --window 6000000 --lambda 0.8 --reuse 5 --batch 16384 --rate 0.0025 --final-rate 0.00005 --seed 5 --rival-turns 1
	# The large model grows out of the fast one.
	stage 6.net 68000 --from 5.net --large 1024,128,128 --window 8000000 --lambda 0.85 --reuse 4 --rate 0.0018 --final-rate 0.00005 --seed 11 "${deep[@]}"
	long 7.net 136000 --from 6.net --large 1024,256,256,128 --lambda 0.8 --seed 12
	stage 8.net 100000 --from 7.net --window 12000000 --lambda 0.8 --reuse 2.7 --rate 0.001 --final-rate 0.00002 --seed 42 "${deep[@]}"
	long new.net 190000 --from 8.net --lambda 0.8 --seed 43 --name nardy-5
}

[[ $recipe != *onward || -e 0.net ]] || cp "$shipped" 0.net
case $recipe in
onward) wide new.net 136000 --from 0.net --seed 46 --name onward ;;
nardy-onward) long new.net 160000 --from 0.net --lambda 0.8 --seed 44 --name onward ;;
nardy) nardy ;;
network)
	small
	large
	own
	long 14.net 90000 --from 13.net --large 1024,256,256,128 --lambda 0.75 --seed 21
	long 15.net 218000 --from 14.net --lambda 0.75 --seed 41
	wide new.net 136000 --from 15.net --large 1536,384,256,128 --seed 45 --name tavla-7
	;;
esac
for name in "${rules[@]}"; do
	"$zar" match --games $((100 * scale)) --rules "$name" --each "cmd=$zar,depth=1" \
		--engine name=new,option.EvalFile=new.net --engine name=shipped
done
