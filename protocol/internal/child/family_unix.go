//go:build unix

package child

import (
	"os"
	"os/exec"
	"syscall"
)

// family is a program with all that it starts: a process group.
//
// The group is led by a guard, a shell that waits on a pipe from the manager
// and then kills the group. However the manager ends, the system closes that pipe.
type family struct {
	process *os.Process
	group   int
	guard   *exec.Cmd // nil on a system without a shell
	meter   meter
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	f := &family{guard: startGuard()}
	if f.guard != nil {
		f.group = f.guard.Process.Pid
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: f.group}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		f.kill()
		return nil, err
	}
	f.process = cmd.Process
	if f.guard == nil {
		f.group = f.process.Pid
	}
	return f, nil
}

func startGuard() *exec.Cmd {
	guard := exec.Command("/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0", "zar-guard")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := guard.StdinPipe(); err != nil || guard.Start() != nil {
		return nil
	}
	return guard
}

// kill ignores errors: they all say that the target is gone already.
func (f *family) kill() {
	if f.group != 0 {
		_ = syscall.Kill(-f.group, syscall.SIGKILL)
	}
	if f.process != nil {
		_ = f.process.Kill() // it may have left the group
	}
	if f.guard != nil {
		_ = f.guard.Wait()
	}
}
