"""Windows and light terminals, by simulation."""

import asyncio
import os
import pty
import socket
import subprocess
from asyncio.proactor_events import BaseProactorEventLoop
from unittest.mock import Mock

import pytest

from fourleaf.cli import accepting
from tests.support.process import FOURLEAF, serving

SHARED = ("--public-url", "https://clover.example")


def test_a_path_outside_the_code_page_is_escaped_and_the_qr_code_left_out(tmp_path):
    flags = ("--db", str(tmp_path / "Łukasz" / "a.db"), *SHARED)
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    with serving(*flags, program=FOURLEAF, env=env) as server:
        assert server.greeting.startswith("Fourleaf is ready") and r"\u0141ukasz" in server.greeting


def test_a_terminal_gets_the_qr_code_in_colours_of_its_own(tmp_path):
    ours, theirs = pty.openpty()
    flags = ("--host", "127.0.0.1", "--port", "0", "--db", str(tmp_path / "a.db"), *SHARED)
    with (
        subprocess.Popen([*FOURLEAF, "serve", *flags], stdout=theirs) as process,
        os.fdopen(ours, encoding="utf-8") as terminal,
    ):
        os.close(theirs)
        try:
            rows = list(iter(terminal.readline, "Fourleaf is ready.\n"))
        finally:
            process.terminate()
    assert len(rows) > 10 and all("█" * 33 in row for row in rows[:2])  # four modules of margin
    assert all(r.startswith("\x1b[38;5;231;48;5;16m") and r.endswith("\x1b[0m\n") for r in rows)


@pytest.mark.parametrize("patient", [True, False], ids=["Fourleaf", "plain asyncio"])
def test_the_port_outlives_an_error_in_accepting(patient):
    """The accepting code of Windows' event loop, over a stand-in for the system."""

    async def serve(listener):
        outcomes, done = asyncio.Queue(), asyncio.Event()
        for outcome in (OSError(64, "The network name is no longer available"), ("phone", "here")):
            outcomes.put_nowait(outcome)

        async def accept(_):
            if isinstance(outcome := await outcomes.get(), OSError):
                raise outcome
            return outcome

        loop = Mock(_debug=False, _accept_futures={}, is_closed=lambda: False)
        loop.call_soon = asyncio.get_running_loop().call_soon
        loop._proactor.accept = lambda sock: asyncio.ensure_future(
            accepting.accept_patiently(accept, sock) if patient else accept(sock)
        )
        loop._make_socket_transport = loop.call_exception_handler = lambda *a, **k: done.set()
        BaseProactorEventLoop._start_serving(loop, object, listener)
        await done.wait()
        return listener.fileno() != -1

    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert asyncio.run(serve(listener)) is patient
