#!/usr/bin/env bash
# Takes the figures of docs/service.md. It needs ./zar, wrk, curl, jq and Linux, and an idle machine.
#
#   scripts/service-speed.sh [SECONDS-OF-THE-CROWD]
set -euo pipefail
cd "$(dirname "$0")/.."
zar=$(realpath "${ZAR:-./zar}") script=$PWD/scripts/service-speed.lua crowd=${1:-60} seconds=10
work=$(mktemp -d)
cd "$work"
ulimit -n 4096
"$zar" serve --http --port 0 2>server.log &
server=$!
trap 'kill $server; rm -r "$work"' EXIT
until home=$(grep -o 'http://[0-9.:]*' server.log); do sleep 0.1; done

"$zar" match --quiet --no-luck --games 40 --seed 1 --each "cmd=$zar,depth=1" --engine name=a --engine name=b --out games.jsonl >/dev/null
"$zar" convert --to positions games.jsonl | grep -v '^#' | cut -f1 | tr -d "'" >positions
count=$(wc -l <positions)

# load DEPTH CONNECTIONS SECONDS [check]
load() { wrk -t1 -c"$2" -d"$3s" --timeout 40s -s "$script" "$home/v1/analyze" -- "requests$1" ${4:+"answers$1"} | tail -1; }

for depth in 1 3; do
	jq -Rc "{position: ., depth: $depth}" positions >"requests$depth"
	"$zar" analyze --json "requests$depth" >"answers$depth"
	rounds=$((depth == 1 ? 100 : 3))
	for _ in $(seq $rounds); do cat positions; done >list
	began=$(date +%s%N)
	"$zar" analyze --json --depth $depth list >/dev/null
	filter=$((rounds * count * 1000000000 / ($(date +%s%N) - began)))
	read -r served _ < <(load $depth 32 $seconds)
	echo "depth $depth: the service $served a second, zar analyze $filter: $((100 * served / filter))%"
done

# watch SECONDS CURL-ARGUMENT… asks five times a second, and prints the statuses and the longest wait.
watch() {
	for _ in $(seq $(($1 * 5))); do
		curl -s -o /dev/null -w '%{http_code} %{time_total}\n' "${@:2}" || true
		sleep 0.2
	done | sort -k2 -g | awk '{ seen[$1]++; last = $2 } END { for (s in seen) printf "%d times %s, ", seen[s], s; print "at worst " last " s" }'
}

load 3 1000 "$crowd" check >crowd &
echo "/healthz beside 1,000 connections: $(watch $((crowd * 2 / 3)) "$home/healthz")"
wait $!
echo "1,000 connections: $(cat crowd); the most memory: $(awk '/VmHWM/ { print int($2 / 1024) }' "/proc/$server/status") MiB"

echo '{"rollout": 20000}' >requests0
load 0 16 $seconds >/dev/null &
echo "a move beside 16 connections of rollouts: $(watch $((seconds * 2 / 3)) -d '{"dice": [6, 2]}' "$home/v1/analyze")"
wait $!
