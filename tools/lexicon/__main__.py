import sys

from fourleaf.languages import LANGUAGES
from fourleaf.lexicon.table import write_table
from fourleaf.lexicon.words import lexicon_of
from tools.lexicon import in_use
from tools.lexicon.languages import RECIPES
from tools.lexicon.pipeline import build
from tools.sources import PACKAGE

DATA = PACKAGE / "lexicon/data"

wanted = sys.argv[1:] or list(RECIPES)
if not set(wanted) <= RECIPES.keys():
    sys.exit(f"usage: python -m tools.lexicon [{' | '.join(RECIPES)}]...")
if undefined := set(wanted) - LANGUAGES.keys():
    sys.exit(f"src/fourleaf/languages has no folder for {', '.join(sorted(undefined))}")
for lang, recipe in RECIPES.items():
    if lang in wanted:
        words, translations = build(lang, recipe)
        write_table(DATA / f"{lang}.tsv.gz", words)
        write_table(DATA / f"{lang}-translations.tsv.gz", translations)
        compounds = in_use.rows(lang, lexicon_of(lang), recipe.written(lang))
        write_table(DATA / f"{lang}-compounds.tsv.gz", compounds)
