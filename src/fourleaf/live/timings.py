"""How long things last."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Timings:
    """In seconds."""

    request: float = 60  # a player counts as present for this long after an HTTP request
    grace: float = 8  # and for this long after their socket closes, so that a reload is no event
    bot_pace: float = 0.9  # between the cards that a bot lays
    idle: float = 300  # a room that nobody has opened for this long leaves memory
    first_sweep: float = 5  # after the start
