"""Spoils good requests, for the tests of bad input."""

import json

VALUES = [
    *b"null true 0 -1 1.5 -0.0 1e999 NaN 2147483648 9007199254740991 9223372036854775808".split(),
    *(b"9" * 5000, b"-" + b"9" * 30, b"[]", b"{}", b"[null,null,null,null]", b'{"type":{}}'),
    *(b'""', b'" "', b'"\\u0000"', b'"a\\u0000b"', b'"\0"', b'"\\ud800"', b'"\\udc00x"'),
    *(b'"\xff\xfe"', b'"\xed\xa0\x80"', b'"\xf0\x9f"', b'"\\u202e"', b'"\\uffff"', b'"{name}"'),
    *(b'"0000-00-00"', b'"9999-12-31"', b'"%b"' % (b"x" * 9000), b'"%b"' % (b"\\u0301" * 30)),
    *(b"[" * 7 + b"]" * 7, b"[" * 3000 + b"]" * 3000, b'{"a":' * 2000),
]
SEGMENTS = [
    *"%00 a%00b %ff%fe %ed%a0%80 %F0%9F%8D%80 %2e%2e %2f %25 %20 -1 0 %D9%A3 9999-12-31".split(),
    *("9" * 15, "9" * 400, "0" * 12, "x" * 4000, "%5B" * 500),
]
HEADERS = [b"\xff\xfe", b"Bearer", b"Bearer \xed\xa0\x80", b"9" * 5000, b"[::", b",,,", b"://"]
_MARK = "spoil here"


def spoil(good, rng):
    """`good` as JSON, with nonsense in one place at any depth, or cut short."""
    data = json.dumps(_marked(good, rng, 0.05)).encode()
    data = data.replace(json.dumps(_MARK).encode(), rng.choice(VALUES))
    return data[: rng.randrange(len(data))] if rng.random() < 0.05 else data


def _marked(value, rng, chance):
    if not isinstance(value, dict | list) or not value or rng.random() < chance:
        return _MARK
    copy = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = _marked(value[key], rng, 0.3)
    return copy
