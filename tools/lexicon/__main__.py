from fourleaf.lexicon.table import write_table
from tools.lexicon import english, translations
from tools.sources import PACKAGE

DATA = PACKAGE / "lexicon/data"

write_table(DATA / "en.tsv.gz", english.rows())
write_table(DATA / "en-translations.tsv.gz", translations.rows())
