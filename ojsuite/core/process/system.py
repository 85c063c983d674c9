"""What differs between POSIX systems. Without /proc, CPU and memory are known only at exit."""

import os
import resource
import sys

if sys.platform == "linux":
    from _ctypes import call_function, dlopen, dlsym  # `ctypes` would grow the worker

PAGE_KB = resource.getpagesize() // 1024
TICKS_PER_SECOND = os.sysconf("SC_CLK_TCK")
MAXRSS_PER_KB = 1024 if sys.platform == "darwin" else 1
ADOPTS_ORPHANS = sys.platform == "linux"
PR_SET_CHILD_SUBREAPER = 36
LEAST_FILE_BYTES = 4096  # even an empty file takes room


def adopt_orphans() -> None:
    """Become the parent of every descendant that loses its own, so that none can slip away."""
    if ADOPTS_ORPHANS:
        prctl = dlsym(dlopen(None), "prctl")  # type: ignore[arg-type]
        call_function(prctl, (PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0))


def exit_descriptor(pid: int) -> int | None:
    """A descriptor that turns readable when the process exits, where there are such."""
    try:
        return os.pidfd_open(pid)
    except (AttributeError, OSError):
        return None


def set_limit(kind: int, value: int | None) -> None:
    """Set a soft limit, as far as the hard one allows; None lifts it."""
    hard = resource.getrlimit(kind)[1]
    if value is None or 0 <= hard < value:
        value = hard
    try:
        resource.setrlimit(kind, (value, hard))
    except ValueError:  # macOS refuses large stacks
        return


def cap_cpu(pid: int, seconds: int) -> None:
    try:
        resource.prlimit(pid, resource.RLIMIT_CPU, (seconds, seconds))
    except (AttributeError, OSError, ValueError):
        return


def descendants(worker: int) -> list[int]:
    family = _children(f"/proc/{worker}/task/{worker}")  # a worker has one thread
    for pid in family:
        for thread in _threads(pid):
            family += _children(thread)
    return family


def _children(thread: str) -> list[int]:
    return list(map(int, _read(f"{thread}/children").split()))


def measure(pids: set[int], kb_limit: int) -> tuple[float, int, int, bool]:
    """CPU seconds, KB in the largest process, KB in them all, and whether any wants a core."""
    stats = [fields for pid in pids if (fields := _stat(f"/proc/{pid}"))]
    seconds = sum(int(ticks) for fields in stats for ticks in fields[11:15]) / TICKS_PER_SECOND
    sizes = [int(fields[21]) * PAGE_KB for fields in stats]
    largest = max(sizes, default=0)
    is_near = len(sizes) > 1 and sum(sizes) > kb_limit / 4  # the true total is slow to read
    total = sum(map(_own_share_kb, pids)) if is_near else largest
    runnable = any(map(_is_runnable, stats))  # these show only each process's first thread
    runnable = runnable or any(_is_runnable(_stat(t)) for pid in pids for t in _threads(pid))
    return seconds, largest, total, runnable


def disk_use(top: str) -> int:
    """The bytes that the files under a folder take."""
    total, folders = 0, [top]
    while folders:
        try:
            for entry in os.scandir(folders.pop()):
                total += max(entry.stat(follow_symlinks=False).st_size, LEAST_FILE_BYTES)
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
        except OSError:  # the program has just removed it, or has locked it
            continue
    return total


def own_peak_kb() -> int:
    """A child's peak is reported as at least this, however little it used."""
    return int((_read("/proc/self/status").partition(b"VmHWM:")[2].split() or [b"0"])[0])


def _is_runnable(stat: list[bytes]) -> bool:
    return stat[:1] == [b"R"]


def _own_share_kb(pid: int) -> int:
    """Resident memory, with the pages that a fork shares counted once among the sharers."""
    after = _read(f"/proc/{pid}/smaps_rollup").partition(b"\nPss:")[2]
    return int(after.split()[0]) if after else 0


def _stat(folder: str) -> list[bytes]:
    """The fields after the command's name; see proc_pid_stat(5)."""
    return _read(f"{folder}/stat").rpartition(b")")[2].split()


def _threads(pid: int) -> list[str]:
    try:
        return [f"/proc/{pid}/task/{thread}" for thread in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return []


def _read(path: str) -> bytes:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except OSError:  # the process has just gone
        return b""
