"""Which English word follows which, from the language model of CMU's PocketSphinx."""

import struct
from collections.abc import Iterator
from math import log10
from typing import NamedTuple

import numpy as np

from tools.sources import debian

_MODEL = "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin"
_HEADER = struct.Struct("<19sB3I4x")
_UNIGRAM = np.dtype([("log", "<f4"), ("backoff", "<f4"), ("start", "<u4")])
_LEVELS = 1 << 16  # a pair's probability is an index into a table this long
_LOG10 = log10(1.0001)  # the base of the model's logarithms


class WordPair(NamedTuple):
    first: str
    second: str
    affinity: float  # log10 of how much likelier the first word makes the second


def word_pairs() -> Iterator[WordPair]:
    """The file is a header, three tables, the words' figures, packed pairs, triples and words."""
    data = debian(_MODEL, "pocketsphinx-en-us").read_bytes()
    kind, order, count, _, triples = _HEADER.unpack_from(data)
    assert (kind, order) == (b"Trie Language Model", 3)
    tables = np.frombuffer(data, "<f4", 3 * _LEVELS, _HEADER.size)
    unigrams = np.frombuffer(data, _UNIGRAM, count + 1, _HEADER.size + tables.nbytes)
    packed = data[_HEADER.size + tables.nbytes + unigrams.nbytes :]
    words = [word.decode("latin-1") for word in data.rsplit(b"\0", count + 1)[1:-1]]
    # A pair lies under its second word: the first word, a backoff, a probability and a pointer.
    word_bits = count.bit_length()
    width = word_bits + 32 + triples.bit_length()
    levels, logs, starts = tables.tolist(), unigrams["log"].tolist(), unigrams["start"].tolist()
    for second, word in enumerate(words):
        for at in range(starts[second] * width, starts[second + 1] * width, width):
            bits = int.from_bytes(packed[at // 8 : at // 8 + 8], "little") >> at % 8
            first, level = bits % (1 << word_bits), (bits >> word_bits + 16) % _LEVELS
            yield WordPair(words[first], word, (levels[level] - logs[second]) * _LOG10)
