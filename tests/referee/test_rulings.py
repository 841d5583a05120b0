import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourleaf import decks
from fourleaf.languages.letters import capitals
from fourleaf.referee import rule

# keyword:clue. Keywords such as PIKACHU and BLORF are in no deck and no dictionary.
RULINGS = {
    (
        "illegal",
        "keyword",
    ): "cat:CAT cat:C.A.T. cat:c-a-t cat:ｃａｔ cat:c\u200bat cat:саt café:cafe "
    "cafe:CAFÉ night-light:nightlight cat:c\u3164at straße:STRASSE",
    ("illegal", "spelling"): "gray:grey colour:color donut:doughnut seven:7 cat:caaat "
    "gold:g0ld cat:c@t king:k!ng lion:1i0n skate:sk8",
    ("illegal", "form"): "mouse:mice mice:mouse fly:flew knife:knives dance:dancing see:saw "
    "child:child’s birds:bird pikachu:pikachus blorf:blorfed",
    ("illegal", "family"): "ice:icy song:singer princess:prince France:French happy:unhappy "
    "strong:strength actor:actress penguin:penguinless blorf:blorfish",
    ("illegal", "translation"): "dog:perro dog:chien moon:Mond water:acqua cheese:queijo "
    "dog:perros dogs:chien cheese:Kaese spoon:cuillere",
    ("illegal", "many_words"): "cone:ice_cream pet:fish/bird",
    ("illegal", "empty"): "cat:?! cat:🐱 cat:\u200b",
    ("doubtful", "contains"): "snow:snowman snow:snowmen fire:firefighter cat:catdogfish",
    ("doubtful", "part_of"): "rainbow:rain night-light:night",
    ("doubtful", "short_form"): "television:TV hippo:hippopotamus",
    ("doubtful", "borrowed"): "love:amour bread:pain monkey:singe dog:cane cat:chats poison:gift",
    ("doubtful", "unknown"): "mug:cuppajo table:xqzrt",
    ("legal", None): "ear:heart car:carpet corn:corner crown:crow cap:capes star:staring "
    "ring:barring den:hidden elf:herself bee:being moon:lunar sofa:couch "
    "go:90s spy:FBI spy:007 "
    "bee:Bzzzz joke:hahaha robot:R2-D2 rock:AC/DC lamp:night-light Ireland:O’Brien",
}
CASES = [
    (*case.split(":"), *ruling) for ruling, cases in RULINGS.items() for case in cases.split(" ")
]


@pytest.mark.parametrize(("keyword", "clue", "verdict", "reason"), CASES)
def test_each_kind_of_clue_gets_its_ruling(keyword, clue, verdict, reason):
    for pair in ([keyword, "teapot"], ["teapot", keyword]):
        ruling = rule(clue, pair)
        assert (ruling.verdict, ruling.reason) == (verdict, reason)
    if reason not in (None, "empty", "many_words", "unknown"):
        assert capitals(keyword, "en") in ruling.sentence()


def test_a_ruling_is_one_plain_sentence():
    assert rule("mice", ["mouse", "tree"]).sentence() == "MICE is a form of MOUSE."


def test_the_worse_of_two_findings_is_given():
    assert rule("snowmen", ["snow", "snowman"]).reason == "form"


def test_the_other_six_keywords_raise_a_doubt_only_for_what_would_be_illegal():
    assert rule("mice", ["cheese", "trap"], ["mouse"]).reason == "other_keyword"
    assert rule("mice", ["cheese", "trap"], ["mouse"]).verdict == "doubtful"
    assert rule("snowman", ["carrot", "winter"], ["snow"]).verdict == "legal"


def test_a_keyword_with_a_space_is_matched_whole_and_in_part():
    assert rule("ice cream", ["ICE CREAM", "sun"]).reason == "keyword"
    assert rule("icecreams", ["ICE CREAM", "sun"]).reason == "form"
    assert rule("cream", ["ICE CREAM", "sun"]).reason == "part_of"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("beleive", "BELIEVE"), ("elefant", "ELEPHANT"), ("resturant", "RESTAURANT")],
)
def test_a_typo_gets_a_did_you_mean(typed, meant):
    assert rule(typed, ["cat", "tree"]).sentence().endswith(f"Did you mean {meant}?")


def test_a_keyword_is_never_what_the_referee_suggests():
    assert "suggestion" not in rule("elefant", ["elephant", "tree"]).details


@pytest.mark.parametrize(
    ("strictness", "verdicts"),
    [
        ("relaxed", "illegal illegal legal legal legal"),
        ("standard", "illegal illegal illegal doubtful legal"),
        ("strict", "illegal illegal illegal illegal legal"),
    ],
)
def test_strictness(strictness, verdicts):
    clues = ["Mouse", "two words", "mice", "mousetrap", "cheese"]
    ruled = [rule(clue, ["mouse", "tree"], strictness=strictness).verdict for clue in clues]
    assert ruled == verdicts.split()


def test_an_unknown_language_gets_only_the_checks_that_need_no_lexicon():
    def verdict(clue):
        return rule(clue, ["किताब", "кошка"], lang="xx").verdict

    assert [verdict(clue) for clue in ("КОШКА", "две кошки", "мышь", "कातिब")] == [
        "illegal", "illegal", "legal", "legal",
    ]  # fmt: skip


DRESSINGS = [
    str.upper,
    "-".join,
    ".".join,
    "\u00ad".join,
    lambda word: f" “{word}” ",
    lambda word: word.replace("e", "é").replace("o", "o\u0308"),
    lambda word: "".join(chr(ord(c) + 0xFEE0) for c in word),
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.sampled_from([c for c in CASES if c[1].isascii() and c[1].isalpha()]),
    st.sampled_from(DRESSINGS),
)
def test_dressing_a_clue_up_changes_nothing(case, dress):
    keyword, clue, verdict, reason = case
    ruling = rule(dress(clue), [keyword, "teapot"])
    assert (ruling.verdict, ruling.reason) == (verdict, reason)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(), st.text(), st.text())
def test_any_text_at_all_gets_a_ruling_with_a_sentence(clue, first, second):
    assert rule(clue, [first, second]).sentence().endswith((".", "?"))


def test_every_keyword_of_the_deck_is_itself_a_known_word():
    assert [word for word in decks.builtin() if rule(word, ["1", "2"]).reason == "unknown"] == []


@pytest.mark.parametrize(
    ("clue", "reason", "sentence"),
    [
        ("", "empty", "Write a clue for this pair."),
        ("🐱", "empty", "A clue needs letters or digits."),
        ("?!", "empty", "A clue needs letters or digits."),
        ("Harp", "other_keyword", "HARP is one of your words, on another leaf."),
        ("harps", "other_keyword", "HARPS is too close to HARP, on another leaf."),
    ],
)
def test_a_reason_gets_the_sentence_that_fits_the_clue(clue, reason, sentence):
    ruling = rule(clue, ["cheese", "trap"], ["harp"])
    assert (ruling.reason, ruling.sentence()) == (reason, sentence)
