"""A bad network between a client and the server, on loopback."""

import asyncio
import threading
from contextlib import suppress


class Relay:
    """Passes bytes on after `delay` seconds. It can also be frozen, or cut."""

    def __init__(self, server, delay=0.0, websockets=True):
        self._target, self._delay, self._websockets = server, delay, websockets
        self._writers, self._is_cut = set(), False
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._listener = self._run(asyncio.start_server(self._accept, "127.0.0.1", 0))
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(10)

    def freeze(self):
        self._run(self._set(flowing=False, cut=False))

    def cut(self):
        self._run(self._set(flowing=True, cut=True))

    def mend(self):
        self._run(self._set(flowing=True, cut=False))

    async def _set(self, flowing, cut):
        self._is_cut = cut
        for writer in list(self._writers) if cut else ():
            writer.transport.abort()
        (self._flowing.set if flowing else self._flowing.clear)()

    async def _accept(self, reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            if not self._is_cut:
                far_reader, far_writer = await asyncio.open_connection(
                    "127.0.0.1", self._target.port
                )
                self._writers |= {writer, far_writer}
                await asyncio.gather(self._pump(reader, far_writer), self._pump(far_reader, writer))
        writer.close()

    async def _pump(self, reader, writer):
        try:
            while data := await reader.read(65536):
                if not self._websockets and b"upgrade: websocket" in data.lower():
                    break
                await asyncio.sleep(self._delay)
                await self._flowing.wait()
                writer.write(data)
        finally:
            writer.close()

    def close(self):
        self.cut()
        self._run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _stop(self):
        self._listener.close()
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
