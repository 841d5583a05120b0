"""Fuzzes the referee, and prints each slowest ruling so far. After `pip install atheris`:

python -m tools.fuzz.referee -max_total_time=180 -max_len=200 -len_control=0
"""

import gc
import sys
import time

import atheris

with atheris.instrument_imports(include=["fourleaf"]):
    from fourleaf.languages import REFEREED
    from fourleaf.lexicon.words import lexicon
    from fourleaf.referee import rule

_LANGUAGES = (*sorted(REFEREED), "und")
_SLOW = 0.25  # seconds of CPU, with the instruments on
# Most bytes stand for a piece of a word, as random ones would seldom get past the first checks.
_TOKENS = [
    *"abcdefghijklmnopqrstuvwxyzäöüßéñœİ7½-'/ \u0301\u0316\u200b\ufdfa\ud800аκ한",
    *"ae oe ue ei en er es eis see aue oel haus bau ung ing un l' qu cat mice".split(),
]
_slowest = 0.0


def check(data: bytes) -> None:
    global _slowest
    if not data:
        return
    lang = _LANGUAGES[data[0] % len(_LANGUAGES)]
    text = "".join(_TOKENS[byte % len(_TOKENS)] for byte in data[1:])
    clue = text[: 1 + data[0] // 6]
    keywords = [text[at : at + 20] for at in range(len(clue), len(text), 20)][:8]
    began = time.process_time()
    ruling = rule(clue, keywords[:2], keywords[2:], lang=lang)
    cost = time.process_time() - began
    assert ruling.sentence()
    if cost > _slowest:
        _slowest = cost
        print(f"{cost * 1000:.1f} ms: {lang} {clue!r} {keywords!r}", flush=True)
    assert cost < _SLOW


if __name__ == "__main__":
    for language in _LANGUAGES:
        lexicon(language)
    gc.freeze()
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
