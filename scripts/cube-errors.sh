#!/usr/bin/env bash
# Compares the cube errors over 0.08 that "zar review" finds in matches with those of GNU Backgammon's 2-ply,
# and lets a rollout settle each decision on which they differ.
#
#   scripts/cube-errors.sh MATCH…
#
# ZAR names the binary (default: build one) and GAMES the games of a rollout (default 1296).
# CACHE names a file that keeps gnubg's equities, so that a later run asks it only about new positions.
set -euo pipefail
export LC_ALL=C

(($#)) || { echo "usage: $0 MATCH…" >&2 && exit 2; }
threshold=0.08 games=${GAMES:-1296}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
zar=${ZAR:-$work/zar} cache=${CACHE:-$work/cache}
[[ -n ${ZAR:-} ]] || (cd "$(dirname "$0")/.." && go build -o "$zar" ./cmd/zar)
PATH=$PATH:/usr/games
touch "$cache"

# A line for each decision: the doubler's position, the place, the rules, the action, its own position and zar's loss.
{ "$zar" review --quiet --json --jobs 1 "$@" || true; } | jq -r '
	select(.games) | .file as $file | .rules as $rules | .games[] | (.cube_decisions // []) as $all | range($all | length) as $n | $all[$n]
	| [(if .move == "nodouble" or .move == "double" then . else $all[$n - 1] end).position,
	   "\($file | split("/")[-1]) game \(.game) turn \(.turn)", $rules, .move, .position, .loss] | @tsv' >"$work/decisions"

# The cache has a line for each position: no double, double and take, double and drop.
cut -f1 "$work/decisions" | sort -u | comm -23 - <(cut -f1 "$cache" | sort) >"$work/new"
if [[ -s $work/new ]]; then
	{
		printf 'set %s\n' 'threads 1' 'output mwc off' 'output digits 4' 'beavers 0' 'evaluation sameasanalysis off' \
			'evaluation cubedecision evaluation '{'plies 2','prune on','cubeful on'}
		sed 's/.*/set gnubgid &\nhint/' "$work/new"
	} >"$work/commands"
	HOME=$work gnubg -t -q -r -c "$work/commands" | awk -v OFS='\t' '
		function equity() { match($0, /[-+][0-9]+\.[0-9]+/); return substr($0, RSTART, RLENGTH) + 0 }
		/^Setting GNUbg ID/ { position = $4 }
		/^[123]\. No (re)?double/ { stay = equity() }
		/^[123]\. (Red|D)ouble, take/ { take = equity() }
		/^[123]\. (Red|D)ouble, pass/ { drop = equity() }
		/^Proper cube action/ { print position, stay, take, drop }' >>"$cache"
fi

awk -F'\t' -v OFS='\t' -v threshold=$threshold -v differing="$work/differing" '
	NR == FNR { stay[$1] = $2; take[$1] = $3; drop[$1] = $4; next }
	!($1 in stay) { unanswered++; next }
	{
		doubled = take[$1] < drop[$1] ? take[$1] : drop[$1]
		loss = $4 == "nodouble" ? doubled - stay[$1] : $4 == "double" ? stay[$1] - doubled : ($4 == "drop" ? drop[$1] : take[$1]) - doubled
		if (loss < 0) loss = 0
		compared++
		if (loss > threshold && $6 > threshold) both++
		else if (loss > threshold || $6 > threshold) print $2, $3, $4, $5, $6, loss >differing
	}
	END { printf "%d decisions compared, and %d that gnubg did not answer; both find %d errors over %s\n", compared, unanswered, both, threshold }
' "$cache" "$work/decisions"

[[ -s $work/differing ]] || exit 0
while IFS=$'\t' read -r place rules action position ours theirs; do
	"$zar" analyze --json --rules "$rules" --rollout "$games" --no-early-stop "$position" "$action" |
		jq -r --arg place "$place" --argjson ours "$ours" --argjson theirs "$theirs" --argjson threshold $threshold '
			"\($place), \(.played.move): zar \($ours), gnubg \($theirs), rollout \(.played.loss) ± \(.margin); it is on the side of "
			+ if (.played.loss > $threshold) == ($ours > $threshold) then "zar" else "gnubg" end'
done <"$work/differing"
