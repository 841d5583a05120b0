"""What the browser has to repeat of the rules, against cases that the rules themselves give."""

from random import Random

import msgspec
from msgspec.structs import replace

from fourleaf.rooms.decide import decide
from fourleaf.rooms.members import identity
from fourleaf.rooms.views.public import guessing_table
from fourleaf.rules import Place, Refusal, TakeBack, Turn, pairs, turned
from tests.support.games import checked, guessing, with_right
from tests.support.local import command, local_table

KINDS = {Place: "place", Turn: "turn", TakeBack: "take_back"}


def table_of(game):
    return msgspec.to_builtins(guessing_table(game, game.phase, frozenset()))


def run(someone, server, module, call, cases):
    someone.page.goto(server.url)
    script = f"""async (cases) => {{
      const module = await import(`/static/${{document.documentElement.dataset.build}}/{module}`);
      return cases.map((given) => {call});
    }}"""
    return someone.page.evaluate(script, plain(cases))


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def moves():
    """A table, a move, and the table afterwards: the same one if the move is refused."""
    rng, table = Random(0), local_table()
    dealt = table.start().room
    moment = table.moment.but(caller=identity.seated(dealt, table.at(1).key))
    for right in (None, 0, 1, 2, 3):
        game = guessing(decoys=2)
        game = game if right is None else checked(game, with_right(game, right))
        earlier = game.phase.slots
        for _ in range(80):
            card, slot, turn = rng.randrange(6), rng.randrange(4), rng.randrange(4)
            move = rng.choice([Place(card, slot, turn)] * 2 + [Turn(card, turn), TakeBack(card)])
            sent = {"type": KINDS[type(move)], "round": game.phase.round}
            before = table_of(game)
            seen = rng.choice([earlier, game.phase.slots])
            earlier = game.phase.slots
            sent |= msgspec.to_builtins(move) | {"seen": msgspec.to_builtins(seen)}
            try:
                room = dealt.but(game=replace(dealt.game, play=game))
                change = decide(room, command(sent["type"], **sent), moment)
                game = change.room.game.play
            except Refusal as refusal:
                assert refusal.code in ("locked", "stale")
            yield [before, sent], table_of(game)


def test_the_browser_predicts_a_move_as_the_rules_play_it(server, person):
    given, expected = zip(*moves(), strict=True)
    predicted = run(person("Ann"), server, "board/moves.js", "module.withMove(...given)", given)
    for field in ("slots", "turns"):
        assert [table[field] for table in predicted] == plain([table[field] for table in expected])


def test_the_browser_keeps_the_same_cards_for_a_second_attempt(server, person):
    games = [checked(game := guessing(seed=n), with_right(game, n % 4)) for n in range(12)]
    tables = [table_of(game) for game in games]
    call = "module.attemptBegins(given, given.turns).slots"
    kept = run(person("Ann"), server, "board/moves.js", call, tables)
    assert kept == plain([table["slots"] for table in tables])


def test_the_browser_turns_cards_and_pairs_words_as_the_rules_do(server, person):
    boards = [guessing(seed=seed).phase.board for seed in range(20)]
    call = "[0, 1, 2, 3].map((s) => module.pairOn(module.lyingIn(given.cards, given.answer), s))"
    found = run(person("Ann"), server, "board/geometry.js", call, boards)
    lying = [[turned(board.cards[p.card], p.turn) for p in board.answer] for board in boards]
    assert found == plain([pairs(cards) for cards in lying])
