//go:build unix && !linux

package child

import (
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

func dieWithParent(*syscall.SysProcAttr) {}

type meter struct{}

// cpu asks ps, since no system call that Go can make tells the time of a running child.
func (f *family) cpu() time.Duration {
	table, _ := exec.Command("/bin/ps", "-A", "-S", "-o", "pgid=", "-o", "time=").Output() // a failure counts as no time
	var total float64
	for line := range strings.Lines(string(table)) {
		group, clock, _ := strings.Cut(strings.TrimSpace(line), " ")
		if group != strconv.Itoa(f.group) {
			continue
		}
		var seconds float64
		for part := range strings.SplitSeq(strings.TrimSpace(clock), ":") {
			value, _ := strconv.ParseFloat(part, 64)
			seconds = 60*seconds + value
		}
		total += seconds
	}
	return time.Duration(total * float64(time.Second))
}
