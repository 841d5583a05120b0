"""Puts the kit's pages in order."""

import random
from collections.abc import Mapping

from fourleaf.kit import CLOVERS, players_for
from fourleaf.kit._board import draw_board
from fourleaf.kit._cards import WORDS_A_PAGE, draw_cards
from fourleaf.kit._fonts import capitals
from fourleaf.kit._record import draw_record
from fourleaf.kit._rules import draw_rules
from fourleaf.kit._sheet import Sheet


def assemble(words: Mapping[str, str], paper: str, lang: str) -> bytes:
    """`words` gives each word's own language."""
    labels = [capitals(word, language) for word, language in words.items()]
    random.shuffle(labels)
    batches = [labels[at : at + WORDS_A_PAGE] for at in range(0, len(labels), WORDS_A_PAGE)]
    sheet = Sheet(paper, lang, pages=2 + CLOVERS + len(batches))
    with sheet.page("rules.title"):
        draw_rules(sheet, players_for(len(labels)))
    with sheet.page("record.title"):
        draw_record(sheet)
    for _ in range(CLOVERS):
        with sheet.page("kit.board"):
            draw_board(sheet)
    for batch in batches:
        with sheet.page("kit.cards"):
            draw_cards(sheet, batch)
    return sheet.finish()
