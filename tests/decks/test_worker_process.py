"""The process that reads word lists may die, or be killed by the system."""

import os
import signal
from functools import partial

import pytest

from fourleaf.rules import Refusal
from fourleaf.work.process import WorkerProcess


@pytest.fixture
def worker():
    worker = WorkerProcess()
    yield worker
    worker.stop()


def test_work_is_tried_once_more_if_the_process_dies_at_it(worker, tmp_path, caplog):
    dies_once = "os.path.exists(mark) or (os.mkdir(mark), os._exit(9))"
    program = f"(lambda os, mark: {dies_once})(__import__('os'), {str(tmp_path / 'died')!r})"
    assert worker.call(partial(eval, program)) is True
    [line] = caplog.messages
    assert "died (status 9" in line


def test_a_process_that_was_killed_while_idle_is_replaced(worker, caplog):
    first = worker.call(os.getpid)
    os.kill(first, signal.SIGKILL)
    assert worker.call(os.getpid) != first
    assert len(caplog.messages) == 1


def test_a_second_death_is_not_blamed_on_a_slow_file(worker, caplog):
    with pytest.raises(Refusal, match="internal"):
        worker.call(partial(os._exit, 9))
    assert [line.rpartition(": ")[2] for line in caplog.messages] == [
        "trying once more.",
        "giving up.",
    ]


def test_work_that_takes_too_long_is_not_tried_again(caplog):
    with pytest.raises(Refusal, match="too_much_work"):
        WorkerProcess(patience=0.05).call(signal.pause)
    assert caplog.messages == ["A word list or a kit took over 0.05 seconds."]


@pytest.mark.parametrize("name", ["SIGINT", "SIGQUIT"])
def test_a_key_that_stops_the_server_is_left_to_the_server(worker, name):
    pid = worker.call(os.getpid)
    os.kill(pid, signal.Signals[name])
    assert worker.call(os.getpid) == pid
