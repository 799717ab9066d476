#!/usr/bin/env bash
# Runs the tests of the AVX-512 kernels on a CPU that lacks AVX-512, in the emulator bochs.
# Run it whenever they change. The emulated Tiger Lake has all that zar uses but bfloat16.
#
#   sudo apt-get install bochs bochsbios bochs-term vgabios isolinux syslinux-common xorriso busybox-static cpio
#   scripts/test-avx512.sh
#
# KERNEL names a Linux kernel for amd64. Without it the script fetches Debian's.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{root/dev,iso,deb}

# Each line is a package and the tests of it to run.
suites='ai/internal/kernel .
ai/tavla/train/internal/linalg .
ai/tzaar/net Vector|Kernel|Survey'

cp "$(command -v busybox)" "$work/root/busybox"
{
	echo '#!/busybox sh'
	echo '/busybox mount -t devtmpfs dev /dev; exec </dev/ttyS0 >/dev/ttyS0 2>&1; verdict=passed'
	while read -r package tests; do
		mkdir -p "$work/root/$package"
		CGO_ENABLED=0 GOOS=linux GOARCH=amd64 go test -c -o "$work/root/$package/test" "./$package" >&2
		echo "cd /$package && ./test -test.v -test.short -test.run '$tests' || verdict=failed"
	done <<<"$suites"
	# shellcheck disable=SC2016 # the guest expands it
	echo 'echo "verdict: $verdict"; /busybox sleep 1; /busybox poweroff -f'
} >"$work/root/init"
chmod +x "$work/root/init"

kernel=$(realpath "${KERNEL:-$work/deb/vmlinuz}")
cd "$work"
if [[ -z ${KERNEL:-} ]]; then
	(cd deb && apt-get -qq download "$(apt-cache depends linux-image-cloud-amd64 | awk '/Depends/ {print $2; exit}')" &&
		dpkg-deb --fsys-tarfile ./*.deb | tar -xO --wildcards './boot/vmlinuz-*' >vmlinuz)
fi
cp "$kernel" iso/vmlinuz
(cd root && find . | cpio --quiet -o -H newc) >iso/initrd
cp /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 iso
# Linux distrusts the sizes that bochs gives for compacted saves of the registers, and would turn AVX off.
echo 'default vmlinuz initrd=initrd console=ttyS0 quiet mitigations=off clearcpuid=xsaves,xsavec,pku,fsrm cryptomgr.notests' >iso/isolinux.cfg
xorriso -as mkisofs -quiet -o boot.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 -boot-info-table iso 2>/dev/null

cat >bochsrc <<-'END'
	cpu: model=tigerlake, ips=200000000
	megs: 512
	display_library: term
	ata0-master: type=cdrom, path=boot.iso, status=inserted
	boot: cdrom
	com1: enabled=1, mode=file, dev=serial
	sound: driver=dummy
	speaker: enabled=0
	log: bochs.log
	panic: action=fatal
END
# Debian's bochs starts in its debugger, and exits with an error when the guest turns off.
echo continue >commands
TERM=vt100 timeout --foreground "${TIMEOUT:-1200}" bochs -q -f bochsrc -rc commands </dev/null >screen 2>&1 || true
[[ -s serial ]] || { tail screen bochs.log >&2 && exit 1; }
tr -d '\r' <serial | grep -v '^=== '
# The kernels' own subtest shows that the guest saw AVX-512.
grep -q 'PASS: .*/avx512vnni' serial && grep -q 'verdict: passed' serial
