"""Remembers each player's latest command ids, so that a command sent again applies once."""

from hashlib import blake2b

REMEMBERED = 64
_WIDTH = 13  # twelve hex digits and a space: one string costs far less memory than a list

Receipt = tuple[int, str]
"""A player's id, and the digest of their command's id."""


def receipt_for(player: int, command_id: str | int) -> Receipt:
    return player, blake2b(repr(command_id).encode(), digest_size=6).hexdigest()


def holds(receipts: dict[int, str], receipt: Receipt) -> bool:
    return receipt[1] in receipts.get(receipt[0], "")


def filed(receipts: dict[int, str], receipt: Receipt) -> dict[int, str]:
    player, digest = receipt
    return {**receipts, player: f"{receipts.get(player, '')} {digest}"[-REMEMBERED * _WIDTH :]}
