"""Steps shared by the tests of the daily clover and of puzzle links."""

from datetime import UTC, datetime

from tests.support.client import request

CLUES = ["1001", "1002", "1003", "1004"]


def daily_answer(server, day=None):
    board = server.run(server.site.daily.board(day or datetime.now(UTC).date()))
    return [list(card) for card in board.lying]


def written_puzzle(server):
    """Its link and its answer."""
    made = request(server, "POST", "/api/puzzles", {}).json()
    path, body = f"/api/puzzles/{made['puzzle']}/clues", {"name": "Bob", "clues": CLUES}
    view = request(server, "POST", path, body, token=made["token"]).json()
    return f"{server.url}/p/{made['puzzle']}", view["lying"]


def begin_puzzle(someone, url):
    someone.page.goto(url)
    someone.follow("Send a puzzle")
    give_name(someone)


def give_name(someone):
    someone.field("Your name").fill(someone.name)
    someone.press("Show me the cards")


def lose_next_reply(someone, route):
    """The server acts on the request, and the page never hears."""

    def lose(call):
        call.fetch()
        call.abort()

    someone.page.route(f"**/{route}*", lose, times=1)
