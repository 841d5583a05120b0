import pytest

from tests.support.client import CLUES, refused, seat_table


@pytest.fixture
def ann(server):
    return seat_table(server).start().players[0]


def with_clue(side, clue):
    return [clue if s == side else legal for s, legal in enumerate(CLUES[0])]


def assert_illegal(player, side, clue, reason):
    with refused("illegal_clue", 422) as caught:
        player.send("write", clues=with_clue(side, clue), keep=True)
    assert (caught.value.details["side"], caught.value.details["reason"]) == (side, reason)
    assert not player.view()["own"]["done"]


@pytest.mark.parametrize(
    ("clue", "reason"),
    [
        ("", "empty"),
        (" \u200b ", "empty"),
        ("?!", "empty"),
        ("seldom perhaps", "many_words"),
        ("seldom\u00a0perhaps", "many_words"),
        ("1" * 41, "too_long"),
    ],
)
def test_a_clue_that_is_not_one_word_is_refused_with_its_side_and_reason(ann, clue, reason):
    assert_illegal(ann, 2, clue, reason)


def test_neither_keyword_of_a_pair_can_be_its_clue_however_it_is_dressed(ann):
    cards = ann.view()["own"]["cards"]
    for side in range(4):
        for word in (cards[side][side], cards[(side + 1) % 4][side]):
            for clue in (word, f" {word.upper()} ", f"{word}!", f"{word[0]}\u200b{word[1:]}"):
                assert_illegal(ann, side, clue, "keyword")


@pytest.mark.parametrize("clue", ["1" * 40, "Seldom", " seldom "])
def test_a_word_or_a_number_is_handed_in_without_its_outer_spaces(ann, clue):
    own = ann.send("write", clues=with_clue(1, clue))["own"]
    assert (own["done"], own["clues"][1]) == (True, clue.strip())


def test_a_doubtful_clue_is_handed_in_only_when_kept(ann):
    with refused("doubtful_clue", 422):
        ann.send("write", clues=with_clue(3, "xqzrt"))
    assert ann.send("write", clues=with_clue(3, "xqzrt"), keep=True)["own"]["done"]


def test_a_strict_room_refuses_what_a_relaxed_room_does_not_even_doubt(server):
    strict = seat_table(server, strictness="strict").start().players[0]
    assert_illegal(strict, 3, "xqzrt", "unknown")
    relaxed = seat_table(server, strictness="relaxed").start().players[0]
    assert relaxed.send("write", clues=with_clue(3, "xqzrt"))["own"]["done"]


def test_another_leafs_keyword_is_doubted_but_a_decoy_or_an_inward_word_never_counts(server):
    table = seat_table(server).start()
    ann, live = table.players[0], server.site.hub.rooms[table.room]
    board = live.room.game.play.unwritten(0)
    outward = [word for pair in board.pairs for word in pair]
    ruling = ann.send("draft", clues=with_clue(0, outward[4]))["own"]["rulings"][0]
    assert ruling["verdict"] != "legal"
    for word in {word for card in board.cards for word in card} - set(outward):
        ruling = ann.send("draft", clues=with_clue(0, word))["own"]["rulings"][0]
        assert ruling["details"].get("keyword") != word.upper()
