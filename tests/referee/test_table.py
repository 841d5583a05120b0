import gzip

from hypothesis import given, settings
from hypothesis import strategies as st

from fourleaf.lexicon.table import Table, write_table

KEYS = st.text("abé", min_size=1, max_size=5)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(KEYS, st.integers(1, 1500), max_size=40), st.lists(KEYS))
def test_a_table_finds_each_row_and_no_other_however_long_its_rows(tmp_path_factory, rows, asked):
    path = tmp_path_factory.mktemp("table") / "rows.gz"
    write_table(path, ([key, "a" * length] for key, length in rows.items()))
    table = Table(gzip.decompress(path.read_bytes()))
    for key in (*rows, *asked):
        assert table.get(key) == (["a" * rows[key]] if key in rows else None)
