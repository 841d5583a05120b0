"""A real server on a loopback port, in a thread of the test's own process."""

import asyncio
import threading
from concurrent.futures import Future

from fourleaf import storage
from fourleaf.server.listen import listen
from fourleaf.server.site import Options


class Server:
    def __init__(self, database, options=None, port=0):
        self.database = str(database)
        self.options = options or Options()
        self.port = port
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        ready = Future()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(ready)], daemon=True)
        self._thread.start()
        ready.result(30)

    async def _serve(self, ready):
        self.loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        try:
            store = await storage.open_store(self.database, self.options.clock)
            try:
                async with listen(store, "127.0.0.1", self.port, self.options) as listening:
                    self.site, self.port = listening.site, listening.port
                    ready.set_result(None)
                    await self._stop.wait()
            finally:
                await store.aclose()
        except Exception as error:
            ready.set_exception(error)

    def stop(self):
        if self._thread.is_alive():
            self.loop.call_soon_threadsafe(self._stop.set)
            self._thread.join(30)

    def restart(self):
        self.stop()
        self.start()

    def run(self, coroutine):
        """Run something on the server's own event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)
