"""A room of format 2, which had 48 flat fields, as the composed values of format 3."""

from collections import Counter
from typing import Any

from msgspec.json import decode

Json = dict[str, Any]

_BLANK = ["", "", "", ""]


def replayed(entries: list[bytes]) -> Json:
    """A snapshot and its patches, merged in their own shape."""
    old: Json = {}
    for patch in map(decode, entries):
        old |= patch
        if receipt := old.pop("receipt", None):
            kept = old.get("receipts", {})
            filed = f"{kept.get(str(receipt[0]), '')} {receipt[1]}"[-64 * 13 :]
            old["receipts"] = {**kept, str(receipt[0]): filed}
    return old


def converted(old: Json, names: dict[int, str], legend: Json | None, recap: list[Json]) -> Json:
    """`names` are those in the room's documents. `legend` and `recap` are its last game's."""
    is_on = bool(old.get("game")) and old["phase"]["type"] != "over"
    members = _members(old, names)
    holder = {key: token["member"] for key, token in members["tokens"].items()}
    settings = {name: value for name, value in old["settings"].items() if name != "locked"}
    called, known = old.get("called"), old.get("words_known", {})
    # Format 1 did not count games. Only its seen words show that one was abandoned.
    was_dealt = bool(old.get("game") or ("games" not in old and old.get("seen")))
    room: Json = {
        name: old[name]
        for name in ("code", "version", "updated", "chat", "receipts")
        if name in old
    }
    room |= {
        "settings": settings,
        "members": members,
        "games": old.get("games") or int(was_dealt),
        "words": {
            "own": old.get("words", []),
            "by": holder.get(old.get("words_by")),
            "by_borrower": _is_borrowed(members, old.get("words_by")),
            "known": {"en": old.get("words_in_english", 0.0), **known},
            "seen": old.get("seen", []),
        },
        "record": {
            "rev": old.get("record_rev", 0),
            "box_scores": old.get("box_scores", []),
            "typed_by": {
                n: holder[key] for n, key in old.get("scores_by", {}).items() if key in holder
            },
            "highlights": _highlights(old.get("highlights", {}), members),
        },
        "pinboard": {
            "rev": old.get("pin_rev", 0),
            "open_weeks": old.get("open_weeks", []),
            "weeks": old.get("weeks", {}),
            "called_at": called[1] if called and called[1] > old.get("dealt_at", 0) else None,
            "subscribed": old.get("subscribed", False),
        },
    }
    if is_on:
        room["game"] = _game(old)
    elif old.get("game") and legend:
        before = old.get("ended_before") or old["joined"]
        room["last"] = {
            "legend": legend,
            "before": before,
            "closed": old.get("score_closed", False),
        }
    if is_on or "last" in room:
        room["reveals"] = _reveals(old, members, is_on, recap)
    return room


def _members(old: Json, names: dict[int, str]) -> Json:
    """Every stored token is confirmed, but those in the owner's seat that did not own the room."""
    names = {line["player"]: line["name"] for line in old.get("chat", [])} | names
    for id_, board in zip(old.get("written_by", []), old.get("played", []), strict=False):
        names.setdefault(id_, board["writer"])
    by_id = {id_: _member(id_, name or "?", "left") for id_, name in names.items()}
    tokens: dict[str, Json] = {}
    absent, owner = old.get("absent_owner"), None
    for player in [*old["players"], *([absent] if absent else [])]:
        id_, gone = player["id"], player.get("gone", False)
        standing = "removed" if player is absent else "left" if gone else "seated"
        by_id[id_] = _member(id_, player["name"], standing)
        by_id[id_] |= {"bot": player.get("bot", False), "device": player.get("device", "")}
        is_owner = id_ == old["host"] and not gone
        owner = id_ if is_owner else owner
        tokens |= {player["key"]: {"member": id_}} if player["key"] else {}
        for key in player.get("other_keys", []):
            tokens[key] = {"member": id_, "proof": "borrowed" if is_owner else "confirmed"}
    if owner is not None:
        tokens |= {key: {"member": owner} for key in old.get("owner_keys", [])}
        by_id[owner]["lent"] = any(token.get("proof") == "borrowed" for token in tokens.values())
    claims = [
        {"member": c["player"], "key": c["key"], "number": c["number"]}
        for c in old.get("claims", [])
    ]
    welcome = old.get("welcome_until")
    return {
        "by_id": dict(sorted(by_id.items())),
        "seats": list(dict.fromkeys(player["id"] for player in old["players"])),
        "owner": owner,
        "tokens": tokens,
        "next_id": old["joined"],
        "claims": claims,
        "lock": {"by_owner": True} if old["settings"].get("locked") else None,
        "welcome": {"by_owner": False, "until": welcome} if welcome else None,
        "nudged": old.get("nudged", {}),
    }


def _member(id_: int, name: str, standing: str) -> Json:
    return {"id": id_, "name": name, "standing": standing, "took_part": True}


def _is_borrowed(members: Json, key: str | None) -> bool:
    return bool(members["tokens"].get(key, {}).get("proof") == "borrowed")


def _id_of(name: str, members: Json) -> int:
    """The member of that name, a seated one first. If there is none, one who has left is made."""
    by_id = members["by_id"]
    named = [(m["standing"] != "seated", -id_) for id_, m in by_id.items() if m["name"] == name]
    if named:
        return int(-min(named)[1])
    by_id[members["next_id"]] = _member(members["next_id"], name, "left")
    members["next_id"] += 1
    return int(members["next_id"] - 1)


def _highlights(kept: Json, members: Json) -> Json:
    return {
        "players": [{**f, "player": _id_of(f["name"], members)} for f in kept.get("players", [])],
        "clues": [{**c, "player": _id_of(c["writer"], members)} for c in kept.get("clues", [])],
    }


def _game(old: Json) -> Json:
    boards, phase, players = old["game"], old["phase"], old["players"]
    on_table = [boards["on_table"]] if phase["type"] == "guessing" else []
    laps: Counter[int] = Counter()
    sheets: dict[int, Json] = {}
    drafts = dict(old.get("drafts", {}))
    for board in [
        *(result["board"] for result in boards["results"]),
        *on_table,
        *boards["waiting"],
    ]:
        seat, id_ = board["writer"], str(players[board["writer"]]["id"])
        board["number"] = laps[seat]
        laps[seat] += 1
        sheets[2 * seat + board["number"]] = {
            "draft": _BLANK if board["clues"] else drafts.pop(id_, _BLANK),
            "drafted_at": old.get("drafted_at", {}).get(id_, 0.0),
            "notes": old.get("notes", {}).get(board["cards"][0][0], _BLANK),
        }
    play = {name: boards[name] for name in ("players", "waiting", "results")}
    play |= {name: value for name, value in phase.items() if name not in ("type", "hurried")}
    play["phase"] = "hurried" if phase.get("hurried") else phase["type"]
    play["board"] = on_table[0] if on_table else None
    seated = {player["id"] for player in players if not player.get("gone")}
    return {
        "play": play,
        "dealt_at": old.get("dealt_at") or old["updated"],
        "dealt_in": old["dealt_in"],
        "marks": old.get("marks", []),
        "deadline": old.get("deadline"),
        "paused": old.get("paused"),
        "sheets": sheets,
        "picked_up": [s for s, p in enumerate(players) if p["id"] in old.get("picked_up", [])],
        "looking_back": old.get("looking_back", []),
        "gone": {p["id"]: p.get("left_before", 0) for p in players if p["id"] not in seated},
    }


def _reveals(old: Json, members: Json, is_on: bool, recap: list[Json]) -> Json:
    """Format 1 kept a scored board only in its game's results, or in its recap."""
    stored, writers = old.get("played", []), old.get("written_by", [])
    boards = [{**board, "player": id_} for board, id_ in zip(stored, writers, strict=True)]
    for result in old["game"]["results"][len(boards) :] if is_on else ():
        board, second = result["board"], result["second"]
        writer = old["players"][board["writer"]]
        boards.append(
            {name: board[name] for name in ("cards", "clues", "answer")}
            | {"writer": writer["name"], "player": writer["id"], "bot": writer.get("bot", False)}
            | {"attempts": [result["first"], second] if second else [result["first"]]}
            | {"points": sum(second["right"]) if second else 6}
        )
    for board in recap if not is_on and not boards else ():
        id_ = _id_of(board["writer"], members)
        boards.append({**board, "player": id_, "bot": members["by_id"][id_].get("bot", False)})
    for index, board in enumerate(boards):
        board["number"] = sum(earlier["player"] == board["player"] for earlier in boards[:index])
    return {"boards": boards, "cheers": old.get("cheers", [])}
