"""The public data that the builders read. docs/data.md says how to install it."""

import json
import sys
from functools import cache
from pathlib import Path

import numpy as np
import numpy.typing as npt
from platformdirs import user_cache_path

Matrix = npt.NDArray[np.float32]

PACKAGE = Path(__file__).parent.parent / "src/fourleaf"
CACHE = user_cache_path("fourleaf", appauthor=False)


def debian(path: str, package: str) -> Path:
    if not Path(path).exists():
        sys.exit(f"{path} is missing: install Debian's {package}")
    return Path(path)


def labelled(path: Path) -> list[str]:
    """The lines of one of the project's own lists."""
    lines = path.read_text("utf-8").splitlines()
    return [line for line in lines if line.strip() and not line.startswith("#")]


@cache
def spacy_vectors(model: str = "en_core_web_lg") -> tuple[dict[str, int], Matrix]:
    """A spaCy model's words with their rows, and the rows. Reading them needs no pipeline."""
    import msgpack
    from spacy.strings import hash_string

    prefixes = (Path(sys.prefix), CACHE)
    folder = next((f for p in prefixes for f in p.glob(f"**/{model}-3.8*/vocab")), None)
    if folder is None:
        sys.exit(f"spaCy's {model} 3.8 is missing: see docs/data.md")
    row_of = msgpack.unpackb((folder / "key2row").read_bytes(), strict_map_key=False)
    strings = json.loads((folder / "strings.json").read_bytes())
    rows = {word: row_of[key] for word in strings if (key := hash_string(word)) in row_of}
    return rows, np.load(folder / "vectors")
