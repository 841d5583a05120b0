"""What a player can do. Every move is absolute, so sending it twice can't apply it twice."""

from dataclasses import dataclass

from fourleaf.rules._geometry import Clues


@dataclass(frozen=True, slots=True)
class Write:
    """Hand in four clues. Whether they are allowed is the referee's business."""

    clues: Clues


@dataclass(frozen=True, slots=True)
class Rewrite:
    """Take back a board's clues, before guessing starts. By default, those last handed in."""

    number: int | None = None


@dataclass(frozen=True, slots=True)
class Begin:
    """Start guessing without the slow writers, whose boards come last."""


@dataclass(frozen=True, slots=True)
class Place:
    """Put a card in a slot. A card already there goes to where this one came from."""

    card: int
    slot: int
    turn: int


@dataclass(frozen=True, slots=True)
class Turn:
    """Set a card's orientation, wherever it is."""

    card: int
    turn: int


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Return a card to the spares."""

    card: int


@dataclass(frozen=True, slots=True)
class Agree:
    """Agree to the layout of revision `rev`. The last agreement checks it."""

    rev: int
    agreed: bool = True  # False takes it back


@dataclass(frozen=True, slots=True)
class Check:
    """The decider checks the layout of revision `rev` without waiting."""

    rev: int


@dataclass(frozen=True, slots=True)
class Next:
    """Leave the reveal."""

    rev: int


@dataclass(frozen=True, slots=True)
class Leave:
    """Leave the game. A board that was handed in is still played."""


@dataclass(frozen=True, slots=True)
class TimeUp:
    """House rule: end the writing, or check the layout as it stands. Nobody's own move."""


Move = Write | Rewrite | Begin | Place | Turn | TakeBack | Agree | Check | Next | Leave | TimeUp
