"""Rollsheet as a whole process, in unkind surroundings."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.pdfs import EXAMPLE, built, played
from tests.support.programs import ROLLSHEET, cli, process

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def test_build_still_makes_pictures_though_it_puts_off_importing_pillow():
    assert [process("build dicolumns -o a.png").returncode for _ in range(2)] == [0, 0]
    cli("build dicolumns -o b.png")
    assert Path("a.png").read_bytes() == Path("b.png").read_bytes()


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def living_in_group(leader):
    def is_member(stat):
        try:
            state, _, group = stat.read_text().rsplit(")", 1)[1].split()[:3]
        except OSError:
            return False
        return int(group) == leader and state != "Z"

    return sum(map(is_member, Path("/proc").glob("[0-9]*/stat")))


@linux_only
@pytest.mark.parametrize("how", ["ctrl-c", "SIGTERM", "SIGKILL"])
def test_a_stopped_book_leaves_no_workers_and_the_old_file_whole(how):
    Path("book.pdf").write_bytes(old := built("dicolumns"))
    command = [*ROLLSHEET, "maze", "--count", "3000", "--jobs", "2", "-o", "book.pdf"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A script that starts the tests with & leaves Ctrl-C ignored, unlike a terminal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        wait_for(lambda: living_in_group(running.pid) >= 3)
        if how == "ctrl-c":
            os.killpg(running.pid, signal.SIGINT)
        else:
            running.send_signal(getattr(signal, how))
        errors = running.communicate(timeout=30)[1]
    wait_for(lambda: not living_in_group(running.pid))
    assert running.returncode != 0
    assert b"Traceback" not in errors
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"book.pdf": old}


@linux_only
def test_a_kill_just_as_the_workers_start():
    start = (
        "import multiprocessing as m, os, rollsheet.cli as c; m.set_start_method('fork');"
        "os.register_at_fork(after_in_parent=lambda: os.kill(os.getpid(), 15)); c.run()"
    )
    line = "maze --count 4 --level easy --seed 1 --jobs 2"
    result = subprocess.run([sys.executable, "-c", start, *line.split()], capture_output=True)
    assert (result.returncode, result.stderr) == (128 + signal.SIGTERM, b"Seeds 1-4\n")
    assert not list(Path().iterdir())


@linux_only
@pytest.mark.parametrize("line", ["maze --count 6 --level easy", "book --easy 5 --medium 1"])
def test_a_terminal_gets_a_progress_bar(line):
    import pty

    ours, theirs = pty.openpty()
    process(line, stderr=theirs)
    os.close(theirs)
    assert b"6/6" in os.read(ours, 10_000)
    os.close(ours)


def test_workers_started_by_spawn_make_the_same_book():
    start = "import multiprocessing as m, rollsheet.cli as c; m.set_start_method('spawn'); c.run()"
    line = "maze --count 3 --seed 1 --shape heart -o - --jobs "
    spawned = subprocess.run(
        [sys.executable, "-c", start, *f"{line}2".split()], capture_output=True, check=True
    )
    assert spawned.stdout == process(f"{line}1").stdout


@linux_only
def test_a_write_that_runs_out_of_room():
    import resource

    Path("a.pdf").write_bytes(old := built("dicolumns"))
    small_disk = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))  # noqa: E731
    result = process("build -o a.pdf", preexec_fn=small_disk)
    assert (result.returncode, result.stderr[:29]) == (1, b"a.pdf: can't write this file:")
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"a.pdf": old}


@linux_only
@pytest.mark.parametrize("line", ["build -o -", "list", "check dicolumns --format json"])
def test_a_closed_pipe_and_a_full_standard_output(line):
    reading, writing = os.pipe()
    os.close(reading)
    closed = process(line, stdout=writing)
    os.close(writing)
    assert (closed.returncode, closed.stderr) == (1, b"")
    with Path("/dev/full").open("wb") as full:
        result = process(line, stdout=full)
    assert (result.returncode, result.stderr) == (
        1,
        b"Can't write the output: no space left on device.\n",
    )


@linux_only
@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_that_lacks_characters(encoding):
    import pty

    played("dicolumns", EXAMPLE, "Zoë 小.pdf", name="小明")
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    for line in ("score .", "score . --format csv", "check domidice --games 5", "maze --help"):
        ours, theirs = pty.openpty()
        result = process(line, env=environment, stdout=theirs)
        os.close(theirs)
        os.close(ours)
        assert (result.returncode, result.stderr) == (0, b"")


def test_a_redirected_table_keeps_every_name():
    played("dicolumns", EXAMPLE, name="Łukasz")
    result = process("score played.pdf", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Łukasz" in result.stdout.decode("utf-8")


def test_running_out_of_memory_in_any_command(monkeypatch):
    def exhaust(*arguments):
        raise MemoryError

    monkeypatch.setattr("rollsheet.api.build.compose", exhaust)
    result = cli("build")
    assert (result.exit_code, result.stderr[:28]) == (1, "Rollsheet ran out of memory.")


@linux_only
def test_a_title_that_is_not_utf8():
    result = subprocess.run([*ROLLSHEET, "maze", "--title", b"caf\xe9"], capture_output=True)
    assert result.stderr.startswith(b"--title: this is not UTF-8 text.")


def test_shell_completion_offers_layouts():
    words = {
        "_ROLLSHEET_COMPLETE": "bash_complete",
        "COMP_WORDS": "rollsheet build dic",
        "COMP_CWORD": "2",
    }
    assert process("", env=os.environ | words).stdout.split() == [b"plain,dicolumns"]
