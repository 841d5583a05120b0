import sys

from fourleaf.lexicon.table import write_table
from tools.lexicon import english, translations
from tools.lexicon.abroad import tables
from tools.sources import PACKAGE

DATA = PACKAGE / "lexicon/data"
LANGUAGES = ("en", "fr", "es", "de")  # English first: the others' builders read its lexicon

if not set(sys.argv[1:]) <= set(LANGUAGES):
    sys.exit(f"usage: python -m tools.lexicon [{' | '.join(LANGUAGES)}]...")
for lang in (lang for lang in LANGUAGES if lang in (sys.argv[1:] or LANGUAGES)):
    words, foreign = (english.rows(), translations.rows()) if lang == "en" else tables.build(lang)
    write_table(DATA / f"{lang}.tsv.gz", words)
    write_table(DATA / f"{lang}-translations.tsv.gz", foreign)
