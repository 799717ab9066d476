#!/usr/bin/env bash
# Plays each level of Tavla or of nardy against the next weaker one, prints the table of
# docs/levels.md, and fails unless every 95% interval lies above zero.
#
#   make build && scripts/levels.sh [GAMES [SEED [nardy]]]
#
# It needs jq. ZAR names another binary than ./zar.
set -euo pipefail
cd "$(dirname "$0")/.."
zar=${ZAR:-./zar} games=${1:-1000} seed=${2:-ladder} game=${3:-tavla}
ladders=("greedy easy medium hard" "greedy husnu nuri rifat cemal tahsin")
[[ $game == tavla ]] || ladders=("random greedy easy medium hard")

status=0
echo '| level | against | points a game | 95% interval |'
echo '|---|---|---|---|'
for ladder in "${ladders[@]}"; do
	read -r weaker rest <<<"$ladder"
	for level in $rest; do
		read -r value low high < <("$zar" match --game "$game" --games "$games" --seed "$seed" --json --quiet \
			--engine "name=$level,cmd=$zar,option.Level=$level" \
			--engine "name=$weaker,cmd=$zar,option.Level=$weaker" |
			jq -r '.pairings[0].points_adjusted | [.value, .low, .high] | @tsv')
		LC_ALL=C printf '| `%s` | `%s` | %+.3f | %+.3f to %+.3f |\n' "$level" "$weaker" "$value" "$low" "$high"
		jq --null-input --exit-status "$low > 0" >/dev/null || status=1
		weaker=$level
	done
done
exit $status
