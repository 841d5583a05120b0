"""Players who subscribe at the stand-in, and time that passes for their messages."""

import asyncio

from tests.puzzles.test_pinboard import call
from tests.support.client import request


def key_of(server):
    return request(server, "GET", "/api/push").json()["key"]


def put(player, phone, **fields):
    call(player, "PUT", f"rooms/{player.room}/subscription", {**phone.subscription, **fields})
    return phone


def subscribe(player, service, **fields):
    return put(player, service.phone(key_of(player.server)), **fields)


def unsubscribe(player, phone):
    call(player, "DELETE", f"rooms/{player.room}/subscription", {"endpoint": phone.endpoint})


def settle(server):
    """Until it has nothing in hand, so that a message which has not come was not sent."""

    async def idle():
        await asyncio.sleep(0)
        while tasks := server.site.notifier.tasks:
            await asyncio.wait(tasks)

    server.run(idle())


def wait(seconds, *servers):
    clock = servers[0].options.clock
    for server in servers:
        settle(server)
    clock.skip(seconds)
    clock.ring()
    for server in servers:
        settle(server)


def bodies(phone):
    return [phone.message()["body"] for _ in range(phone.requests.qsize())]
