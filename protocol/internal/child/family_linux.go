package child

import (
	"bytes"
	"os"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

// meter remembers the members of a family, since finding them takes a look at every process.
type meter struct {
	members []int
	found   time.Time
}

func (f *family) cpu() time.Duration {
	if time.Since(f.meter.found) > time.Second {
		f.meter = meter{f.members(), time.Now()}
	}
	var total time.Duration
	for _, pid := range f.meter.members {
		total += ownCPU(pid) + reapedCPU(pid)
	}
	return total
}

func (f *family) members() []int {
	members := []int{f.process.Pid}
	entries, _ := os.ReadDir("/proc") // without it, the program alone is measured
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil || pid == f.process.Pid || pid == f.group {
			continue
		}
		if group, err := syscall.Getpgid(pid); err == nil && group == f.group {
			members = append(members, pid)
		}
	}
	return members
}

// ownCPU reads the clock of clock_getcpuclockid(3), which counts all threads to the nanosecond.
func ownCPU(pid int) time.Duration {
	const schedulerClock = 2
	var now unix.Timespec
	if unix.ClockGettime(int32(^pid<<3|schedulerClock), &now) != nil {
		return 0
	}
	return time.Duration(now.Nano())
}

// reapedCPU is the time of the children that the process has waited for: cutime and cstime of proc_pid_stat(5).
func reapedCPU(pid int) time.Duration {
	const tick = 10 * time.Millisecond
	stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat") // a process that is gone has no fields
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) < 15 {
		return 0
	}
	user, _ := strconv.Atoi(string(fields[13]))
	system, _ := strconv.Atoi(string(fields[14]))
	return time.Duration(user+system) * tick
}
