"""Lists that were published for programs: JSON, YAML and source code."""

import json

import pytest

from fourleaf.rules import Refusal
from tests.decks.files import codes, read

WORDS = ("otter", "no", "ice cream", "harp")
SEA, HOME = WORDS[:2], WORDS[2:]
ARRAY = "[\n  'otter', // isn't it?\n  \"no\",\n  /* cold */ `ice cream`,\n  'h\\u0061rp',\n]"

JSON = {
    "named packs": {"Sea": SEA, "Home": HOME},
    "nested packs": {"version": 2, "packs": {"Sea": {"words": SEA}, "Home": {"words": HOME}}},
    "a list of packs": [{"name": "Sea", "words": SEA}, {"name": "Home", "cards": HOME}],
    "packs of records": {
        "packs": [{"title": "All", "items": [{"id": n, "text": w} for n, w in enumerate(WORDS)]}]
    },
    "records": {"v": 1, "topics": [{"id": f"t-{n}", "label": w} for n, w in enumerate(WORDS)]},
    "records with tags": [{"text": word, "tags": ["a", "b"]} for word in WORDS],
    "named records with tags": [{"name": word, "tags": ["a", "b"]} for word in WORDS],
    "records with forbidden words": [{"word": word, "taboo": ["x" + word]} for word in WORDS],
    "records in two languages": [{"word": {"en": word, "fr": "le " + word}} for word in WORDS],
    "records by id": {f"w{n}": {"text": word, "level": 1} for n, word in enumerate(WORDS)},
    "records by word": {word: {"level": 1} for word in WORDS},
    "words and counts": dict.fromkeys(WORDS, 3),
    "pairs": [[word, 3] for word in WORDS],
    "cards with ids": {"cards": [{"id": 1, "words": SEA}, {"id": 2, "words": HOME}]},
    "packs with any names": {"Theme park": SEA, "Type": HOME, "meta": {"tags": ["fun"]}},
    "languages": {"en": WORDS, "fr": ["loutre", "non"]},
    "beside other lists": {"authors": ["Oona"], "tags": ["fun"], "entries": WORDS},
}
FILES = {
    **{f"json, {name}": json.dumps(value, indent=1) for name, value in JSON.items()},
    "json lines": "\n".join(json.dumps({"word": word, "n": 1}) for word in WORDS),
    "a bare array": ARRAY,
    "typescript": f"import x from './x';\nexport const all: string[] = {ARRAY};\nx(all);",
    "a default export": f"// ours\nexport default {ARRAY};",
    "commonjs": f"'use strict';\nmodule.exports = Object.freeze({ARRAY});",
    "an object of packs": f"const packs = {{ sea: {list(SEA)}, 'our home': {list(HOME)} }};",
    "spread packs": f"const sea = {list(SEA)};\nconst all = [...sea, 'ice cream', 'harp'];",
    "python": f"# ours\nWORDS = {list(WORDS)}\n",
    "yaml list": "name: Ours\nwords:\n" + "".join(f"  - {word}\n" for word in WORDS),
    "yaml flow": "---\ntitle: Ours\nwords: [otter, no, 'ice cream', harp] # all\n",
    "yaml packs": "Sea:\n- otter\n- no\nHome:\n- ice cream\n- harp\n",
    "a yaml document": "---\n- otter # wet\n- no\n- 'ice cream'\n- harp\n",
    "front matter": "---\ntitle: Ours\n---\n" + "\n".join(WORDS),
    "yaml records": "".join(f"- word: {word}\n  level: 1\n" for word in WORDS),
    "yaml lines": "about: |\n  Some of the words we like.\nwords: |\n  " + "\n  ".join(WORDS),
    "markdown tables": "## Sea\n|Word|\n|-|\n|otter|\n|no|\n\n"
    "## Home\n|Word|\n|-|\n|ice cream|\n|harp|",
}


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_pack_gives_its_words(kind):
    assert read(FILES[kind]).words == WORDS


def test_a_block_of_yaml_is_split_at_spaces_with_a_remark():
    block = (
        "name: Ours\ndescription: |\n  A few of our own.\nwords: |\n  owl elk yak\n  fig jam pea\n"
    )
    assert (read(block).words, codes(block)) == (
        ("owl", "elk", "yak", "fig", "jam", "pea"),
        ["spaces"],
    )


@pytest.mark.parametrize("kind", ["json, named packs", "json, a list of packs", "yaml packs"])
def test_a_pack_is_chosen_by_name(kind):
    assert codes(FILES[kind]) == ["packs"]
    assert read(FILES[kind], packs=["Home"]).words == HOME


def test_hundreds_of_packs_are_all_read():
    assert len(read(json.dumps({f"p{n}": [f"word{n}"] for n in range(300)})).words) == 300


def test_nothing_is_run_or_expanded(tmp_path):
    made = tmp_path / "made"
    read(f"name: x\nwords: [owl]\nrun: !!python/object/apply:os.mkdir ['{made}']")
    assert not made.exists()
    laughs = "words: [owl]\na0: &a0 [x]\n" + "".join(
        f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)
    )
    with pytest.raises(Refusal, match="bad_yaml"):
        read(laughs)
    assert codes("const a = ['owl'];\nconst b = [make('elk')];") == ["code"]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("const words = load('words.txt');", "bad_script"),
        ("name: Ours\nwords: [owl, elk\nmore: x", "bad_yaml"),
        ("words: " + "[" * 5000, "bad_yaml"),
        ("words: [" + "a," * 400_000 + "]", "too_many_words"),
        ('["\\ud800"]', "bad_encoding"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_kind_of_file(content, code):
    with pytest.raises(Refusal, match=code):
        read(content)
