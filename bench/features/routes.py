"""The routes. Each feature sets its scene, and gives back what makes its next request."""

from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial
from itertools import count
from statistics import median
from typing import Any

from msgspec.json import decode, encode

from bench.features import inputs
from bench.features.timing import REPEATS, Feature, Times
from bench.load import seeding
from bench.load.party import Party
from bench.load.scene import Scene, new_scene
from bench.load.tables import CLUES, Failed
from bench.load.timing import timed

# Calling it draws the input. Only awaiting its result is timed.
Request = Callable[[], Awaitable[object]]
Stage = Callable[[Scene, int], Awaitable[Request]]


async def call(scene: Scene, route: str, body: object = None, token: str = "") -> bytes:
    """For a route such as "POST /api/coach"."""
    method, path = route.split()
    data, headers = encode(body) if body else b"", {"Authorization": f"Bearer {token}"}
    async with scene.http.request(method, scene.url + path, data=data, headers=headers) as answer:
        if not answer.ok:
            raise Failed(f"{route}: {await answer.text()}")
        return await answer.read()


async def pin(scene: Scene, party: Party) -> str:
    """Seat 0 writes it, and seat 1 finishes it. Gives its path."""
    path = f"/api/puzzles/{decode(await party.ask('POST', '/pins'))['puzzle']}"
    await call(scene, f"POST {path}/clues", {"clues": CLUES, "keep": True}, party.tokens[0])
    right = [True] * 4
    for number in (1, 2):
        layout = [{"card": card, "turn": 0 if right[card] else 1} for card in range(4)]
        attempt = {"attempt": number, "layout": layout}
        view = decode(await call(scene, f"POST {path}/attempts", attempt, party.tokens[1]))
        if all(right := view["attempts"][0]["right"]):
            break
    return path


async def with_pins(scene: Scene, pins: int) -> Party:
    party = await scene.party()
    for _ in range(pins):
        await call(scene, f"POST {await pin(scene, party)}/applause", {"side": 0}, party.tokens[1])
    return party


async def _with_record(scene: Scene, games: int) -> Party:
    party = await scene.party()
    await party.finish(await party.deal())
    with scene.stopped():
        seeding.repeat_the_game(scene.database, games)
    return party


async def _with_words(scene: Scene, words: int) -> Party:
    party = await scene.party()
    await party.ask("PUT", "/words?use=alone", inputs.text(inputs.own_words(words)))
    return party


def _anybody(route: str, body: Callable[[], object] = lambda: None) -> Stage:
    async def stage(scene: Scene, size: int) -> Request:
        return lambda: call(scene, route, body())

    return stage


def _reading(room: Callable[[Scene, int], Awaitable[Party]], route: str) -> Stage:
    async def stage(scene: Scene, size: int) -> Request:
        return partial((await room(scene, size)).ask, "GET", route)

    return stage


def _sending(method: str, route: str, file: Callable[[int], bytes]) -> Stage:
    async def stage(scene: Scene, size: int) -> Request:
        party = await scene.party()
        return lambda: party.ask(method, route, file(size))

    return stage


def _own(form: Callable[[list[str]], bytes]) -> Callable[[int], bytes]:
    return lambda words: form(inputs.own_words(words))


def _deck(lang: str) -> Callable[[int], bytes]:
    return lambda words: inputs.text(inputs.keywords(words, lang))


async def _daily(scene: Scene, size: int) -> Request:
    return lambda: call(scene, f"GET /api/daily/{date.today()}")


async def _past_daily(scene: Scene, size: int) -> Request:
    days = (date.today() - timedelta(back) for back in count(1))
    return lambda: call(scene, f"GET /api/daily/{next(days)}")


async def _pinning(scene: Scene, pins: int) -> Request:
    return partial(pin, scene, await with_pins(scene, pins))


def _tried_clue() -> dict[str, Any]:
    cards = inputs.board()["cards"]
    return {"cards": cards, "pair": [cards[0][0], cards[1][0]], "clue": inputs.clue()["clue"]}


async def _measure(stage: Stage, size: int) -> Times:
    async with new_scene() as scene:
        request = await stage(scene, size)
        with scene.stopped():
            pass
        cold = await timed(request())
        return Times(cold, median([await timed(request()) for _ in range(REPEATS)]))


_PREVIEW = partial(_sending, "POST", "/words/preview")
_RULING = partial(_anybody, "POST /api/practice/ruling")
_STAGES: list[tuple[str, int | None, Stage]] = [
    ("the front page", None, _anybody("GET /")),
    ("a new room", None, _anybody("POST /api/rooms", lambda: {"name": "Ann"})),
    ("a QR code", None, _anybody("POST /api/qr", lambda: {"text": inputs.rng.randbytes(40).hex()})),
    ("a ruling", None, _RULING(inputs.clue)),
    ("a ruling on a German typo", None, _RULING(lambda: {**inputs.typo("de"), "lang": "de"})),
    ("the daily", None, _daily),
    ("another day's daily", None, _past_daily),
    ("a warm-up", None, _anybody("GET /api/warm-up")),
    ("a new puzzle link", None, _anybody("POST /api/puzzles", lambda: {"lang": "en"})),
    ("the coach", None, _anybody("POST /api/coach", inputs.board)),
    ("trying a clue", None, _anybody("POST /api/try-clue", _tried_clue)),
    ("saving a keyring", None, _anybody("PUT /api/keyring", lambda: {"k": inputs.keywords(200)})),
    ("a preview of {} English words", 6, _PREVIEW(_deck("en"))),
    ("a preview of {} French words", 6, _PREVIEW(_deck("fr"))),
    ("a preview of {} rows of CSV", 500, _PREVIEW(_own(inputs.csv))),
    ("a preview of {} rows of .xlsx", 500, _PREVIEW(_own(inputs.workbook))),
    ("an upload of {} words", 500, _sending("PUT", "/words", _own(inputs.text))),
    ("a download of {} words", 500, _reading(_with_words, "/words.txt")),
    ("a kit of the same {} words", 500, _reading(_with_words, "/kit.pdf?words=own")),
    ("a kit of {} new words", 500, _sending("POST", "/kit.pdf", _own(inputs.text))),
    ("the record of {} games", 50, _reading(_with_record, "/legends")),
    ("the CSV of {} games", 50, _reading(_with_record, "/legends.csv")),
    ("a page of {} pins", 50, _reading(with_pins, "/pins?limit=50")),
    ("the highlights of {} pins", 50, _reading(with_pins, "/highlights")),
    ("pinning and solving, beside {} pins", 50, _pinning),
]
FEATURES = [Feature(label, size, partial(_measure, stage)) for label, size, stage in _STAGES]
