"""Two games that differ only in what a viewer may not know give that viewer the same bytes."""

from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random

import pytest

from fourleaf.decks import builtin, deal
from fourleaf.people import tokens
from fourleaf.pinboard import pins
from fourleaf.rooms.game import dealing
from fourleaf.rules import Board, Placement, turned
from tests.puzzles.test_pinboard import Pinned, call, listed
from tests.rooms.test_members import READ_ROUTES
from tests.rooms.test_own_words import upload
from tests.support.client import CLUES, Refused, refused, request, seat_table, spoiled

# No word is on two of these boards.
_SIX = deal(builtin(), 6, rng=Random(0))
BOARDS, OTHERS = _SIX[:3], [replace(board, writer=board.writer - 3) for board in _SIX[3:]]
ANN = BOARDS[0]
ANSWER = [{"card": p.card, "turn": p.turn} for p in ANN.answer]
[DECOY] = set(range(5)) - {p.card for p in ANN.answer}
EVERYBODY = {"Ann", "Bob", "Cy", "latecomer", "watcher"}


@pytest.fixture(params=["", "?news=0"], ids=["programs", "pages"])
def overhear(request, server, monkeypatch):
    """Plays a script on chosen boards, and gives every byte that each viewer was sent."""
    query = request.param

    def run(script, boards=BOARDS, clues=CLUES, first=0):
        monkeypatch.setattr(dealing, "lay_out", lambda *_: boards)
        monkeypatch.setattr(dealing, "house_game", _starting_with(first))
        table = seat_table(server)
        with ExitStack() as stack:
            sockets = {"watcher": stack.enter_context(table.watch(query))}
            for name, player in zip(("Ann", "Bob", "Cy"), table, strict=True):
                sockets[name] = stack.enter_context(player.socket(query))
            table.host.send("start")
            sockets["latecomer"] = stack.enter_context(table.join("Di").socket(query))
            ids = count()

            def send(name, kind, **fields):
                with suppress(Refused):  # a refusal is overheard like anything else
                    sockets[name].send(kind, id=next(ids), **fields)

            script(table, send, clues)
            public = table.view(), table.legends(), table.get("boards").body, table.door()
            polled = {"watcher": repr(public)}
            for name, player in zip(("Ann", "Bob", "Cy", "latecomer"), table, strict=True):
                polled[name] = repr(player.view())
            for socket in sockets.values():
                socket.drain()
        return {
            name: ("\n".join(socket.heard) + polled[name]).replace(table.room, "")
            for name, socket in sockets.items()
        }

    return run


def _starting_with(seat, house_game=dealing.house_game):
    return lambda *cast, first, **rest: house_game(*cast, first=seat, **rest)


def none_the_wiser(one, other):
    return {name for name in EVERYBODY if one[name] == other[name]}


def drafting(table, send, clues):
    for name, four in zip(("Ann", "Bob", "Cy"), clues, strict=False):
        send(name, "draft", clues=four)
    send("Ann", "write", clues=["", "", "", ""])


def two_handed_in(table, send, clues):
    drafting(table, send, clues)
    send("Ann", "write", clues=clues[0])
    send("Bob", "write", clues=clues[1])


def first_attempt(table, send, clues):
    two_handed_in(table, send, clues)
    send("Cy", "write", clues=clues[2])
    for slot, placement in enumerate(spoiled(ANSWER, 2)):
        send("Bob", "place", slot=slot, **placement)
    send("Cy", "agree", rev=table.rev)
    assert table.view()["table"]["agreed"] == [2]


def second_attempt(table, send, clues):
    first_attempt(table, send, clues)
    send("Bob", "check", rev=table.rev)
    for card in range(6):
        send("Cy", "place", card=card, slot=2, turn=0)
    assert table.view()["table"]["attempt"] == 2


def reveal(table, send, clues):
    second_attempt(table, send, clues)
    table.lay(ANSWER)
    send("Bob", "check", rev=table.rev)
    assert table.view()["phase"] == "reveal"


@pytest.mark.parametrize("script", [drafting, two_handed_in])
def test_a_writer_learns_nothing_of_the_decoy_the_shuffle_or_the_other_boards(overhear, script):
    reshuffled = Board(
        0,
        (OTHERS[0].cards[0], *(turned(card, -1) for card in reversed(ANN.lying))),
        tuple(Placement(4 - slot, 1) for slot in range(4)),
    )
    other = overhear(script, [reshuffled, *OTHERS[1:]], [CLUES[0], *CLUES[3:]], first=2)
    assert none_the_wiser(overhear(script), other) == {"Ann", "latecomer", "watcher"}


def test_a_latecomer_and_a_watcher_learn_nothing_during_writing(overhear):
    other = overhear(two_handed_in, OTHERS, CLUES[3:], first=1)
    assert none_the_wiser(overhear(two_handed_in), other) == {"latecomer", "watcher"}


def test_nobody_but_the_spectator_learns_the_answer_during_the_first_attempt(overhear):
    answer = (Placement(DECOY, 1), *(Placement(p.card, (p.turn + 2) % 4) for p in ANN.answer[:3]))
    other = overhear(first_attempt, [replace(ANN, answer=answer), *BOARDS[1:]])
    assert none_the_wiser(overhear(first_attempt), other) == EVERYBODY - {"Ann"}


def test_a_wrong_card_says_nothing_of_why_it_was_wrong(overhear):
    # The last two cards are turned wrongly in one game; misplaced and a decoy in the other.
    answer = (*ANN.answer[:2], Placement(DECOY, 0), ANN.answer[2])
    other = overhear(second_attempt, [replace(ANN, answer=answer), *BOARDS[1:]])
    assert none_the_wiser(overhear(second_attempt), other) == EVERYBODY - {"Ann"}


@pytest.mark.parametrize("script", [second_attempt, reveal])
def test_nobody_not_even_the_spectator_learns_of_a_board_still_to_come(overhear, script):
    other = overhear(script, [*BOARDS[:2], OTHERS[2]], [*CLUES[:2], CLUES[5]])
    assert none_the_wiser(overhear(script), other) == EVERYBODY - {"Cy"}


def noting(script, notes):
    def play(table, send, clues):
        send("Ann", "note", notes=notes)
        send("Cy", "note", notes=notes)
        script(table, send, clues)
        send("Ann", "note", notes=[*notes[1:], "later"])

    return play


@pytest.mark.parametrize("script", [two_handed_in, second_attempt])
def test_notes_reach_nobody_but_their_writer_before_the_reveal(overhear, script):
    one, other = (overhear(noting(script, notes)) for notes in CLUES[3:5])
    assert none_the_wiser(one, other) == EVERYBODY - {"Ann", "Cy"}


def test_a_reveal_brings_out_the_notes_of_that_board_alone(overhear):
    def play(notes):
        return lambda table, send, clues: (
            send("Cy", "note", notes=notes),
            reveal(table, send, clues),
        )

    assert none_the_wiser(overhear(play(CLUES[3])), overhear(play(CLUES[4]))) == EVERYBODY - {"Cy"}


def test_a_doubt_that_was_kept_reaches_nobody_but_its_writer_before_the_reveal(overhear):
    def play(clue, doubted):
        def script(table, send, clues):
            send("Cy", "write", clues=[clue, *clues[2][1:]], keep=True)
            rulings = table.players[2].view()["written"][0]["rulings"]
            assert (rulings[0]["verdict"] == "doubtful") == doubted
            send("Ann", "write", clues=clues[0])
            send("Bob", "write", clues=clues[1])
            table.lay(ANSWER)
            send("Bob", "check", rev=table.rev)
            assert table.view()["table"]["doubted"] == []

        return overhear(script)

    assert none_the_wiser(play("unless", False), play("zqxwvk", True)) == EVERYBODY - {"Cy"}


def test_nobody_else_learns_that_a_member_made_a_link(overhear):
    def linking(table, send, clues):
        for purpose in ("move", "owner_link", "screen"):
            table.post("links", {"purpose": purpose}, table.players[0].token).json()
        drafting(table, send, clues)

    assert none_the_wiser(overhear(drafting), overhear(linking)) == EVERYBODY


def test_news_for_one_member_reaches_nobody_else(server):
    table = seat_table(server)
    ann, bob, cy = table
    ann.send("hand_on", player=bob.id)
    for query in ("?news=0", "?news=all"):
        with bob.socket(query) as heir, cy.socket(query) as other, table.watch(query) as tv:
            told = ["handed_on" in "".join(socket.heard) for socket in (heir, other, tv)]
        assert told == [True, False, False]


def test_a_locked_room_tells_a_stranger_only_who_is_at_the_table(server):
    def overheard(text, points, words):
        table = seat_table(server, title=text)
        table.play_game(points)
        upload(table, words)
        table.host.send("chat", text=text)
        table.host.send("configure", locked=True)
        replies = [table.get(route) for route in READ_ROUTES]
        assert {reply.status for reply in replies} == {403}
        with refused("room_locked"):
            table.watch()
        page = request(server, "GET", f"/r/{table.room}").body
        return repr((table.door(), page, [r.body for r in replies])).replace(table.room, "")

    assert overheard("one", [6, 6, 6], ["apple"]) == overheard("other", [0, 1, 2], ["pear", "plum"])


@pytest.mark.parametrize("shared", [False, True])
def test_the_spectator_can_look_at_the_answer_but_not_on_a_shared_device(server, shared):
    table = seat_table(server).start()
    ann, bob, _ = table
    lying = ann.view()["own"]["cards"]
    for player in (ann, bob)[: 1 + shared]:
        player.send("use_device", device="a" * 8)
    table.write_all()
    assert ann.view().get("spectating", {}).get("cards") == (None if shared else lying)
    assert "spectating" not in bob.view()


@pytest.mark.parametrize("seconds", [0, 600], ids=["no timer", "with a timer"])
def test_one_players_typing_tells_the_others_a_count_and_nothing_more(server, clock, seconds):
    table = seat_table(server, writing_seconds=seconds).start()
    ann, bob, _ = table
    with ann.socket() as phone, ann.socket() as laptop, bob.socket() as other, table.watch() as tv:
        for socket in (laptop, other, tv):
            socket.drain()
        phone.send("draft", clues=CLUES[1])
        assert other.until(lambda view: view["players"][0]["typed"] == 4) and tv.drain()
        clock.skip(5)
        phone.send("draft", clues=CLUES[0])
        phone.send("note", notes=CLUES[2])
        assert other.drain() == tv.drain() == []
        assert laptop.drain()[-1]["view"]["own"]["clues"] == CLUES[0]


def test_the_database_holds_only_hashes_of_tokens(server):
    table = seat_table(server).start()
    links = [
        table.post("links", {"purpose": purpose}, table.players[0].token).json()["token"]
        for purpose in ("move", "owner_link", "screen")
    ]
    database = Path(server.database)
    stored = b"".join(file.read_bytes() for file in database.parent.glob(f"{database.name}*"))
    for token in (*links, *(player.token for player in table)):
        assert tokens.key_of(token).encode() in stored
        assert token.encode() not in stored
        assert bytes.fromhex(token) not in stored


@pytest.fixture
def overhear_pin(server, clock, monkeypatch):
    """Ann pins a board, Bob finishes it, and Cy makes one attempt. Gives all that each was sent."""
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)

    def run(board=ANN, notes=("a", "b", "c", "d"), points=6, side=0, line="Ha!"):
        monkeypatch.setattr(pins, "make_board", lambda *_: board)
        table = seat_table(server)
        ann, bob, cy = table
        with table.watch() as watcher, cy.socket() as socket:
            pin = Pinned(ann, notes=notes)
            pin.solve(bob, points)
            pin.post(bob, "applause", side=side)
            pin.post(bob, "lines", text=line)
            pin.post(cy, "attempts", attempt=1, layout=spoiled(ANSWER, 2))
            watcher.drain()
            socket.drain()
        highlights = f"rooms/{table.room}/highlights"
        sent = {
            name: [pin.view(player), listed(player), call(player, "GET", highlights)]
            for name, player in (("Ann", ann), ("Bob", bob), ("Cy", cy))
        }
        sent["Cy"] += socket.heard
        sent["watcher"] = [watcher.heard, table.legends(), table.get("highlights").body]
        return {
            name: repr(parts).replace(table.room, "").replace(pin.code, "")
            for name, parts in sent.items()
        }

    return run


@pytest.mark.parametrize(
    "secret",
    [
        {"board": replace(ANN, answer=(*ANN.answer[:3], Placement(DECOY, 1)))},
        {"notes": ("e", "f", "g", "h")},
        {"points": 2},
        {"side": 3},
        {"line": "Hm."},
    ],
    ids=lambda secret: next(iter(secret)),
)
def test_a_pin_tells_nothing_to_those_who_have_not_finished_it(overhear_pin, secret):
    one, other = overhear_pin(), overhear_pin(**secret)
    assert {name for name in one if one[name] == other[name]} == {"Cy", "watcher"}
