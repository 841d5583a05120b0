"""Talking at the table."""

from typing import ClassVar, Literal

from fourleaf.rooms import guards, rudeness, user_text
from fourleaf.rooms.command import Sent
from fourleaf.rooms.settings import Number
from fourleaf.rooms.state import Change, Line, Moment, Room

CHAT_LINES = 30


class Chat(Sent, frozen=True):
    text: str
    after: Number | None = None  # the last line that its sender saw
    guards: ClassVar = (guards.voice,)

    def apply(self, room: Room, at: Moment) -> Change:
        return _say(room, at, user_text.chat(self.text), self.after, reaction=False)


class React(Sent, frozen=True):
    emoji: Literal["👍", "👎", "🤔", "😂", "🎉", "🍀"]
    after: Number | None = None
    guards: ClassVar = (guards.voice,)

    def apply(self, room: Room, at: Moment) -> Change:
        return _say(room, at, self.emoji, self.after, reaction=True)


def _say(room: Room, at: Moment, text: str, after: int | None, *, reaction: bool) -> Change:
    rudeness.require_polite(room, text)
    member = at.by.member
    unseen = (line for line in room.chat if after is not None and line.number > after)
    if any((line.player, line.text) == (member.id, text) for line in unseen):
        return Change(room)  # it was sent twice
    line = Line(
        room.chat[-1].number + 1 if room.chat else 1, member.id, member.name, text, reaction
    )
    return Change(room.but(chat=(*room.chat, line)[-CHAT_LINES:]))
