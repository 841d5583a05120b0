"""The command that changes a room's settings, and its lock."""

from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import UNSET, UnsetType, defstruct
from msgspec.structs import asdict, fields, replace

from fourleaf import decks
from fourleaf.rooms import guards, user_text
from fourleaf.rooms.command import Sent
from fourleaf.rooms.guards import Guard
from fourleaf.rooms.settings import ShownSettings
from fourleaf.rooms.state import Change, Moment, Room, Spell
from fourleaf.rules import Refusal

STAND_INS_LOCK = 6 * 3600  # seconds

if TYPE_CHECKING:
    _EverySetting = Sent
else:
    _OPTIONAL = [(field.name, field.type | UnsetType, UNSET) for field in fields(ShownSettings)]
    _EverySetting = defstruct("_EverySetting", _OPTIONAL, bases=(Sent,))


class Configure(_EverySetting, frozen=True):
    """Changes the settings that are given."""

    guards: ClassVar = guards.SETTING_UP

    def changes(self) -> dict[str, Any]:
        given = asdict(self)
        return {k: given[k] for k in ShownSettings.__struct_fields__ if given[k] is not UNSET}

    def guarded_by(self) -> tuple[Guard, ...]:
        # The lock at any time, and even by a Spectator: a nuisance does not wait for a reveal.
        at_any_time: dict[tuple[str, ...], tuple[Guard, ...]] = {
            ("locked",): (guards.in_charge,),
            ("title",): (guards.in_charge, guards.unsilenced),
        }
        return at_any_time.get(tuple(self.changes()), guards.SETTING_UP)

    def apply(self, room: Room, at: Moment) -> Change:
        changes = self.changes()
        locked = changes.pop("locked", None)
        if changes.get("first") is not None:
            room.seat_of(changes["first"])
        settings = replace(room.settings, **changes)
        settings = replace(settings, title=user_text.title(settings.title))
        decks.builtin(settings.deck)
        if settings.own_use != "off" and not room.words.own:
            raise Refusal("no_own_words")
        room = room if settings == room.settings else room.but(settings=settings)
        return Change(room) if locked is None else _lock(room, locked, at)


def _lock(room: Room, locked: bool, at: Moment) -> Change:
    """The owner's lock lasts until the owner undoes it. A stand-in's lapses."""
    was_locked, lock = room.is_locked(at.now), room.members.lock
    if lock and lock.by_owner and locked:
        return Change(room)
    if lock and lock.by_owner and not at.by.owns:
        raise Refusal("not_owner")
    if locked:
        lock = Spell(at.by.owns, None if at.by.owns else at.now + STAND_INS_LOCK)
        room = room.with_members(lock=lock, welcome=None)
    elif was_locked:
        room = room.with_members(lock=None)
    told = at.did("locked" if locked else "unlocked")
    return Change(room, (told,) if locked != was_locked else ())
