"""Processes on Windows. Each run has a job object, so its whole tree can be measured and ended.

How this works. A program is created suspended, put in a job, and only then let go. Every 10 ms the
job's CPU time, its processes' working sets and its files are measured against the limits. They
are watched rather than set on the job: a job's memory limit counts committed pages, not resident
ones, and makes an allocation fail, which would turn MLE into RE. The job is set to die with its
last handle, so nothing outlives the judge, however that ends.
"""

import ctypes
import locale
import os
import re
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, nullcontext, suppress
from ctypes import wintypes
from pathlib import Path

from ojsuite.core.messages import JudgeError, deferred, tr
from ojsuite.core.process.launch import Launch, Outcome, Pipe, Runner, inherited_environment

assert sys.platform == "win32"

import _winapi  # noqa: E402
import msvcrt  # noqa: E402

NAME, EXECUTABLE_SUFFIX = "windows", ".exe"
PATH_ENCODING = "mbcs"  # C programs, compilers among them, see paths in the system's code page
POLL_MS, STDERR_END, TICKS_PER_SECOND, MOST_PROCESSES = 10, 1 << 15, 10**7, 256
STILL_SECONDS = 0.05  # CPU time moves in ticks of about 16 ms, so a shorter halt is no sleep
CREATE_SUSPENDED, QUERY_LIMITED_INFORMATION, VM_READ = 0x4, 0x1000, 0x10
DIE_ON_UNHANDLED_EXCEPTION, KILL_ON_JOB_CLOSE = 0x400, 0x2000
VIRTUAL_TERMINAL = 0x4
BASIC_ACCOUNTING, PROCESS_ID_LIST, EXTENDED_LIMITS = 1, 3, 9
NO_ERROR_DIALOGS = 0x1 | 0x2 | 0x8000  # SEM_FAILCRITICALERRORS, NOGPFAULT- and NOOPENFILEERRORBOX
DEV_CPP = ("Embarcadero/Dev-Cpp/TDM-GCC-64/bin", "Dev-Cpp/MinGW64/bin", "Dev-Cpp/MinGW32/bin")
CRASHES = {
    0xC0000005: deferred("access violation"),
    0xC000001D: deferred("illegal instruction"),
    0xC000008E: deferred("division by zero"),
    0xC0000094: deferred("division by zero"),
    0xC0000095: deferred("integer overflow"),
    0xC00000FD: deferred("stack overflow"),
    0xC0000135: deferred("a DLL was not found"),
    0xC0000139: deferred("a DLL is of the wrong version"),
    0xC0000374: deferred("heap corruption"),
    0xC0000409: deferred("abort or a buffer overrun"),
}
Size, Int64, Dword = ctypes.c_size_t, ctypes.c_int64, wintypes.DWORD


class BasicLimits(ctypes.Structure):
    _fields_ = [("times", Int64 * 2), ("flags", Dword), ("working_set", Size * 2),
                ("processes", Dword), ("affinity", Size), ("classes", Dword * 2)]  # fmt: skip


class ExtendedLimits(ctypes.Structure):
    _fields_ = [("basic", BasicLimits), ("io", Int64 * 6), ("memory", Size * 4)]


class Accounting(ctypes.Structure):
    _fields_ = [("user", Int64), ("kernel", Int64), ("period", Int64 * 2), ("counts", Dword * 4)]


class ProcessIds(ctypes.Structure):
    _fields_ = [("assigned", Dword), ("listed", Dword), ("ids", Size * MOST_PROCESSES)]


class Memory(ctypes.Structure):
    _fields_ = [("size", Dword), ("faults", Dword), ("peak", Size), ("now", Size),
                ("others", Size * 6)]  # fmt: skip


kernel = ctypes.WinDLL("kernel32", use_last_error=True)
kernel.CreateJobObjectW.restype = wintypes.HANDLE
kernel.SetErrorMode(NO_ERROR_DIALOGS)  # children inherit it


def _checked(result: int) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result


class Job:
    """A running program, with all that it starts."""

    def __init__(self, launch: Launch, scratch: Path, streams: list[int], end: ExitStack) -> None:
        self.stdout, self.scratch = launch.stdout, scratch
        self.handle = wintypes.HANDLE(_checked(kernel.CreateJobObjectW(None, None)))
        end.callback(kernel.CloseHandle, self.handle)
        limits = ExtendedLimits(BasicLimits(flags=KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION))
        setting = EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        _checked(kernel.SetInformationJobObject(self.handle, *setting))

        handles = [msvcrt.get_osfhandle(stream) for stream in streams]
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        start = subprocess.STARTUPINFO(dwFlags=subprocess.STARTF_USESTDHANDLES)
        start.hStdInput, start.hStdOutput, start.hStdError = handles
        start.lpAttributeList = {"handle_list": handles}  # or it would get other lanes' too
        own = dict.fromkeys(("TMP", "TEMP", "TMPDIR"), str(scratch)) | {"PYTHONUTF8": "1"}
        self.process, self.thread, self.pid, _ = _winapi.CreateProcess(
            None,
            subprocess.list2cmdline(launch.command),
            None,
            None,
            True,
            CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP,  # Ctrl-C is for the judge
            inherited_environment() | own | dict(launch.environment),
            str(launch.folder or scratch),
            start,
        )
        end.callback(_winapi.CloseHandle, self.process)
        end.callback(_winapi.CloseHandle, self.thread)
        if not kernel.AssignProcessToJobObject(self.handle, wintypes.HANDLE(self.process)):
            error = ctypes.WinError(ctypes.get_last_error())
            _winapi.TerminateProcess(self.process, 1)
            raise error
        end.callback(self.end_all)
        kernel.ResumeThread(wintypes.HANDLE(self.thread))

    def _query(self, kind: int, answer: ctypes.Structure) -> None:
        size = ctypes.sizeof(answer)
        kernel.QueryInformationJobObject(self.handle, kind, ctypes.byref(answer), size, None)

    def cpu_seconds(self) -> float:
        self._query(BASIC_ACCOUNTING, job := Accounting())
        times = [Int64() for _ in range(4)]  # Wine keeps no account of a job, but does of a thread
        kernel.GetThreadTimes(wintypes.HANDLE(self.thread), *map(ctypes.byref, times))
        return float(max(job.user + job.kernel, times[2].value + times[3].value)) / TICKS_PER_SECOND

    def process_ids(self) -> list[int]:
        self._query(PROCESS_ID_LIST, found := ProcessIds())
        return list(found.ids[: found.listed])

    def memory_kb(self) -> int:
        """Return the peak of the largest process, or what they all hold now if that is more."""
        figures = [_memory(self.process)]
        for pid in set(self.process_ids()) - {self.pid}:
            with suppress(OSError):  # it has just gone
                process = _winapi.OpenProcess(QUERY_LIMITED_INFORMATION | VM_READ, False, pid)
                figures.append(_memory(process))
                _winapi.CloseHandle(process)
        return int(max(sum(one.now for one in figures), *(one.peak for one in figures))) // 1024

    def largest_file(self) -> int:
        sizes = [0]
        for path in [self.stdout, *self.scratch.iterdir()]:
            with suppress(OSError):
                sizes.append(path.stat().st_size if isinstance(path, Path) else 0)
        return max(sizes)

    def end_all(self) -> None:
        kernel.TerminateJobObject(self.handle, 1)
        deadline = time.monotonic() + 5
        while self.process_ids() and time.monotonic() < deadline:  # its files are open till then
            time.sleep(0.001)


def _memory(process: int) -> Memory:
    figures = Memory(ctypes.sizeof(Memory))
    kernel.K32GetProcessMemoryInfo(wintypes.HANDLE(process), ctypes.byref(figures), figures.size)
    return figures


class JobRunner:
    """Runs one program at a time. Windows cannot fork, so a warm script runs like any other."""

    def __init__(self, warm: str) -> None:
        self.cpu_seconds = 0.0
        self.stopping, self.busy = False, False

    def stop(self) -> None:
        self.stopping = True

    def wait(self) -> None:
        deadline = time.monotonic() + 1  # if its run is this thread's, it ends with the judge
        while self.busy and time.monotonic() < deadline:
            time.sleep(0.001)

    def run(self, launch: Launch, scratch: Path, partner: "JobRunner | None") -> Outcome:
        stderr, self.busy, words = bytearray(), True, launch.command
        if not Path(words[0]).name.lower().startswith("py"):
            launch = launch._replace(command=tuple(map(_within_code_page, words)))
        try:
            with ExitStack() as end:
                errors, errors_in = os.pipe()
                reader = threading.Thread(target=_keep_ends, args=[errors, stderr], daemon=True)
                reader.start()
                end.callback(reader.join, 5)
                end.callback(os.close, errors_in)
                streams = [_open(launch.stdin, "rb", end), _open(launch.stdout, "wb", end)]
                job = Job(launch, scratch, [*streams, errors_in], end)
                launch.on_start()
                outcome = self._watch(job, launch, partner)
                if not isinstance(launch.stdin, Pipe):
                    outcome = outcome._replace(has_read=os.lseek(streams[0], 0, os.SEEK_CUR) > 0)
        except (OSError, RuntimeError) as error:
            raise JudgeError(f"cannot start {launch.command[0]}: {error}") from None
        finally:
            self.busy = False
        if isinstance(launch.stdout, Path) and not outcome.killed_for:
            settle_output(scratch / launch.output_file if launch.output_file else launch.stdout)
        for word, given in zip(words, launch.command, strict=True):
            if not word.isascii():
                stderr = stderr.replace(given.encode(PATH_ENCODING, "replace"), os.fsencode(word))
        return outcome._replace(stderr=as_on_site(bytes(stderr)))

    def _watch(self, job: Job, launch: Launch, partner: "JobRunner | None") -> Outcome:
        limits, began = launch.limits, time.monotonic()
        outcome = Outcome(limits, 1, "", 0, 0, 0, 0, b"")
        asleep = joint_cpu = last_busy = 0.0
        while not self.stopping:
            has_ended = _winapi.WaitForSingleObject(job.process, POLL_MS) == _winapi.WAIT_OBJECT_0
            self.cpu_seconds = job.cpu_seconds()
            wall = time.monotonic() - began
            before, joint_cpu = joint_cpu, self.cpu_seconds + (partner or self).cpu_seconds
            if joint_cpu != before:
                last_busy = wall
            elif wall - last_busy > STILL_SECONDS:
                asleep += wall - outcome.wall_seconds
            outcome = outcome._replace(
                cpu_seconds=self.cpu_seconds,
                wall_seconds=wall,
                memory_kb=max(outcome.memory_kb, job.memory_kb()),
                output_bytes=job.largest_file(),
            )
            if has_ended:
                code = _winapi.GetExitCodeProcess(job.process)
                words = tr(CRASHES.get(code, deferred("exception {code:#x}")), code=code)
                return outcome._replace(code=code, crash=words if code >> 28 == 0xC else "")
            if outcome.limit_passed or asleep > limits.wall_seconds:
                return outcome._replace(killed_for=outcome.limit_passed or "wall")
            if launch.stop and launch.stop.exists():
                return outcome._replace(killed_for="stop")
        raise JudgeError("the judge is stopping")


start_runner = JobRunner


def _short_form(path: str) -> str:
    """It is empty if there is no such file."""
    length = kernel.GetShortPathNameW(path, short := ctypes.create_unicode_buffer(1024), len(short))
    return (short.value or path) if length else ""


def _within_code_page(path: str) -> str:
    """Return the path, or its short form where the code page cannot spell it."""
    if path.encode(PATH_ENCODING, "replace").decode(PATH_ENCODING) == path:
        return path
    if short := _short_form(path):
        return short
    folder, name = os.path.split(path)  # it is yet to be written
    return os.path.join(_within_code_page(folder), name) if name else path


def _open(stream: Path | Pipe, mode: str, end: ExitStack) -> int:
    if isinstance(stream, Pipe):
        return stream.reader if mode == "rb" else stream.writer
    return end.enter_context(stream.open(mode)).fileno()


def _keep_ends(pipe: int, kept: bytearray) -> None:
    while data := os.read(pipe, 65536):
        kept += data
        if len(kept) > 2 * STDERR_END:
            kept[STDERR_END:-STDERR_END] = b"\n"
    os.close(pipe)


def on_one_core(number: int, *runners: Runner) -> nullcontext[None]:
    return nullcontext()


def pipe(path: Path) -> Pipe:
    return Pipe(*os.pipe(), path)


def as_on_site(output: bytes) -> bytes:
    """The C runtime writes CRLF here where the site's writes LF."""
    return output.replace(b"\r\n", b"\n")


def settle_output(path: Path) -> None:
    if not path.is_file():
        return
    with path.open("rb") as original, path.open("r+b") as settled:
        while chunk := original.read(1 << 16):
            if chunk.endswith(b"\r") and original.peek(1).startswith(b"\n"):
                chunk = chunk[:-1]
            settled.write(as_on_site(chunk))
        settled.truncate()


def detach(command: tuple[str, ...]) -> None:
    """Nothing outlives the judge here. The one use, a precompiled header, is only for speed."""


def only_one_at(folder: Path) -> nullcontext[None]:
    return nullcontext()


def within_address_space(kilobytes: int) -> tuple[str, ...]:
    """Here only a program's global arrays are counted, from its file."""
    return ()


def machine_kb() -> int:
    return 2 << 20  # no larger program can be loaded


def lower_priority() -> None:
    this_process = wintypes.HANDLE(_winapi.GetCurrentProcess())
    ctypes.windll.kernel32.SetPriorityClass(this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS)


def usable_cores() -> int:
    return os.cpu_count() or 1


def quote(word: str) -> str:
    """The word as it is typed in cmd or PowerShell."""
    return word if re.fullmatch(r"[\w+=:./\\-]+", word) else '"' + word.replace('"', '""') + '"'


def display_language() -> str:
    return locale.windows_locale.get(kernel.GetUserDefaultUILanguage(), "")


def extend_path() -> None:
    """Find Dev-C++'s compiler, which its installer leaves off PATH. Any other comes first."""
    roots = filter(None, map(os.environ.get, ("ProgramFiles(x86)", "ProgramFiles", "SystemDrive")))
    folders = (Path(root + os.sep, below) for root in roots for below in DEV_CPP)
    found = next((folder for folder in folders if (folder / "g++.exe").is_file()), None)
    if found and not shutil.which("g++"):
        short = _short_form(str(found))  # Some GCCs cannot link from a path with a space.
        os.environ["PATH"] = f"{os.environ.get('PATH', '')}{os.pathsep}{short or found}"


def prepare_terminal() -> None:
    """Let a console obey colour codes, and give a file or a pipe UTF-8, whatever the code page."""
    for stream in (sys.stdout, sys.stderr):
        handle = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))
        mode = Dword()
        if not kernel.GetConsoleMode(handle, ctypes.byref(mode)):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
        elif kernel.SetConsoleMode(handle, mode.value | VIRTUAL_TERMINAL):
            continue
        os.environ["TERM"] = "dumb"  # NUL, too, claims to be a terminal
