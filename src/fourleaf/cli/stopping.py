"""Turns each way of ending the process that can be caught into an orderly stop."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    @contextmanager
    def stop_requests() -> Iterator[asyncio.Event]:
        """The event is set by Ctrl+C, Ctrl+Break, or the closing of the console's window."""
        loop, stop, stopped = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

        def on_console_event(event: int) -> bool:
            loop.call_soon_threadsafe(stop.set)
            if event not in (signal.CTRL_C_EVENT, signal.CTRL_BREAK_EVENT):
                # Windows ends the process when this returns, or after five seconds.
                stopped.wait()
            return True

        handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)(on_console_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield stop
        finally:
            stopped.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)

else:

    @contextmanager
    def stop_requests() -> Iterator[asyncio.Event]:
        """The event is set by SIGINT, SIGTERM, SIGQUIT, or the closing of the terminal."""
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        terminals = [descriptor for descriptor in (1, 2) if os.isatty(descriptor)]

        def on_hang_up() -> None:
            # Writing to a closed terminal fails, so the rest of the output is discarded.
            for descriptor in terminals:
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
            stop.set()

        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGQUIT):
            loop.add_signal_handler(number, stop.set)
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup ignores it, to play on
            loop.add_signal_handler(signal.SIGHUP, on_hang_up)
        yield stop
