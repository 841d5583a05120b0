"""From a room's changes to messages. All of it runs beside the room, and no move waits for it."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from math import inf

from fourleaf.clock import Clock
from fourleaf.live.room import LiveRoom
from fourleaf.pinboard import pins
from fourleaf.push import news, sealing, subscriptions
from fourleaf.push.courier import Courier
from fourleaf.push.services import Services
from fourleaf.push.subscriptions import Device, Subscription, Subscriptions
from fourleaf.rooms.pinboard import Subscribe
from fourleaf.rooms.state import Caller, Change, Room
from fourleaf.rules import Refusal
from fourleaf.storage.contract import Unavailable
from fourleaf.storage.store import Store

_RETRY_SECONDS = 60
_log = logging.getLogger("fourleaf")


class Notifier:
    def __init__(
        self, store: Store, services: Services, clock: Clock, spend: Callable[[str], None]
    ) -> None:
        """`spend` is given each message's endpoint, and refuses it if there have been too many."""
        self.courier = Courier(store, services)
        self.tasks: set[asyncio.Task[object]] = set()
        self._store = store
        self._services = services
        self._clock = clock
        self._spend = spend
        self._alarms: dict[str, tuple[float, asyncio.TimerHandle]] = {}  # by room, with when
        self._closed = False

    async def subscribe(self, live: LiveRoom, key: str, device: Device) -> None:
        await self._require_usable(device)
        await live.run(Subscribe())
        adding = partial(subscriptions.with_device, room=live.room, key=key, device=device)
        await self._change(live.room, adding)

    async def renew(self, live: LiveRoom, was: str, endpoint: str, p256dh: str, auth: str) -> None:
        """The browser has replaced its subscription. `was` is the old one's secret, `auth`."""
        await self._require_usable(Device(endpoint, p256dh, auth, "", "", hidden=True))
        await self._change(
            live.room, lambda all_: subscriptions.renewed(all_, was, endpoint, p256dh, auth)
        )

    async def _require_usable(self, device: Device) -> None:
        if self._services.host_of(device.endpoint) is None:
            raise Refusal("unknown_push_service")
        await asyncio.to_thread(sealing.encrypt, device, b"?")  # bad keys are refused now

    async def unsubscribe(self, live: LiveRoom, endpoint: str) -> None:
        """Only a device knows its endpoint, so any of its seats may stop it."""
        await self._change(live.room, lambda all_: subscriptions.without(all_, endpoint))

    def woke(self, live: LiveRoom) -> None:
        """News may have been waiting when its server stopped."""
        if live.room.pinboard.subscribed:
            self._start(self._change(live.room, lambda all_: all_))

    def committed(self, live: LiveRoom, change: Change, by: Caller | None) -> None:
        room = live.room
        for event in change.events if room.pinboard.subscribed else ():
            if told := news.addressed(event, room, live.away, by):
                self._start(
                    self._change(room, partial(subscriptions.with_news, room=room, event=told))
                )

    async def close(self) -> None:
        self._closed = True
        for _, alarm in self._alarms.values():
            alarm.cancel()
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        await self.courier.close()

    async def _change(
        self, room: Room, changed: Callable[[Subscriptions], Subscriptions]
    ) -> subscriptions.Changed:
        done = await subscriptions.change(self._store, room, changed)
        if times := [one.due for one in done.after.values() if one.due is not None]:
            self._set_alarm(done.room, min(times))
        return done

    def _set_alarm(self, room: Room, due: float) -> None:
        was_due, alarm = self._alarms.get(room.code, (inf, None))
        if due < was_due:
            if alarm:
                alarm.cancel()
            wait = max(0.01, due - self._clock.now())
            self._alarms[room.code] = due, self._clock.call_later(wait, partial(self._ring, room))

    def _ring(self, room: Room) -> None:
        del self._alarms[room.code]
        self._start(self._send_due(room))

    async def _send_due(self, room: Room) -> None:
        now = self._clock.now()
        try:
            done = await self._change(room, partial(subscriptions.with_due_sent, now=now))
        except Unavailable:
            self._set_alarm(room, now + _RETRY_SECONDS)
            raise
        due = [one for one in done.before.values() if one.is_due(now)]
        codes = {told.puzzle for one in due for told in one.waiting if told.puzzle}
        folder = pins.folder(self._store, room.code)
        boards = {code: await folder.read(code) for code in codes}
        for one in due:
            readers = one.members_in(done.room)
            fresh = [
                told
                for told in one.waiting
                if told.seconds_left(now) > 0
                and (not told.puzzle or news.still_holds(told, boards[told.puzzle], readers))
            ]
            if fresh:
                self._start(self._send(done.room, one, fresh, now))

    async def _send(self, room: Room, to: Subscription, fresh: list[news.News], now: float) -> None:
        device = to.device
        self._spend(device.endpoint)
        message = news.message(room, fresh, device.lang)
        lasts = max(one.seconds_left(now) for one in fresh)
        urgent = any(one.is_live for one in fresh)
        ended, asked = await self.courier.deliver(device, message, lasts, urgent)
        if ended:
            await self._change(room, partial(subscriptions.without, endpoint=device.endpoint))
        elif asked is not None:
            failed = self._clock.now()
            await self._change(
                room, lambda all_: subscriptions.with_unsent(all_, to, fresh, failed, asked)
            )

    def _start(self, work: Coroutine[None, None, object]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self.tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Unavailable):
            _log.warning("a notification was not sent: %s", error)
        elif error and not isinstance(error, Refusal):  # a deleted room, or too many messages
            _log.error("a notification failed", exc_info=error)
