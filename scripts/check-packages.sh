#!/usr/bin/env bash
# Tries what "make dist" built, away from the checkout: the binary of the Linux
# archive, the one of the Debian package, and one built from a fresh clone. Each
# analyses a position and plays a short match. Then the other architecture's
# binary must give the same bench signature under qemu-user, and the npm package
# the same move.
#
#   make dist && scripts/check-packages.sh
#
# It needs Linux, dpkg-deb, jq, qemu-user and Node. It installs nothing outside its own folder.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export ZAR_HOME=$work/home

fail() {
	echo "check-packages: $*" >&2
	exit 1
}

arch=$(go env GOHOSTARCH)
case $arch in
amd64) other=arm64 emulator=qemu-aarch64 ;;
arm64) other=amd64 emulator=qemu-x86_64 ;;
*) fail "there is no package for $arch" ;;
esac

(cd "$root/dist" && sha256sum --check --quiet checksums.txt)
mkdir archive foreign
tar -xzf "$root"/dist/zar_*_linux_"$arch".tar.gz -C archive --strip-components 1
tar -xzf "$root"/dist/zar_*_linux_"$other".tar.gz -C foreign --strip-components 1
dpkg-deb --extract "$root"/dist/zar_*_"$arch".deb deb
git clone --quiet "file://$root" clone
make --silent -C clone build

for file in archive/{LICENSE,man/zar.1,completions/zar.bash} deb/usr/share/{man/man1/zar.1.gz,bash-completion/completions/zar}; do
	[[ -s $file ]] || fail "$file is missing"
done

for zar in "$work"/{archive,deb/usr/bin,clone}/zar; do
	answer=$(printf 'position gnubgid 4HPwATDgc/ABMA\ndice 3 1\ngo depth 2\n' | "$zar" | tail -n 1)
	[[ $answer == "bestmove 31:8/5,6/5" ]] || fail "$zar answers: $answer"
	"$zar" match --engine "name=full,cmd=$zar,depth=1" --engine "name=random,cmd=$zar,option.Level=random" \
		--games 20 --seed 1 --json --quiet >match.json
	jq --exit-status '.pairings[0].points.value > 0 and (.forfeits | length) == 0' match.json >/dev/null ||
		fail "$zar does not beat the random player cleanly"
	echo "ok ${zar#"$work"/}: $("$zar" --version | sed -n 1p)"
done

# The whole benchmark takes too long under emulation.
signature() { "$@" bench --depth 2 --positions 4 | grep -i signature; }
native=$(signature archive/zar)
emulated=$(signature "$emulator" foreign/zar)
[[ $native == "$emulated" ]] || fail "$arch gives $native, and $other gives $emulated"
echo "ok $arch and $other: $native"

mkdir app
npm install --silent --offline --prefix app "$root"/dist/zar-engine-*.tgz
answer=$(cd app && node --input-type=module --eval '
	const zar = await (await import("zar-engine")).start();
	console.log((await zar.analyze({ dice: [3, 1], depth: 2 })).bestmove);
	zar.close();')
[[ $answer == 31:8/5,6/5 ]] || fail "the npm package answers: $answer"
echo "ok the npm package"
