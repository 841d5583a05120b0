"""The code in a room's or a puzzle's link."""

import re
import secrets

from fourleaf.rules import Refusal

# Crockford's base 32 survives being read aloud and typed. Twelve characters are 60 bits.
_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 12
_LOOK_ALIKES = str.maketrans("oil", "011", "- ")
_CODE = re.compile(f"[{_ALPHABET}]{{{_LENGTH}}}")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def read_code(typed: str, refusal: str = "no_such_room") -> str:
    # A chat app may take the punctuation after a link for part of it.
    code = re.sub(r"\W+\Z", "", typed[:100]).lower().translate(_LOOK_ALIKES)
    if not _CODE.fullmatch(code):
        raise Refusal(refusal)
    return code
