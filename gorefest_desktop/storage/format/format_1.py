"""Upgrading format 1, which kept a campaign in one document, to a table for each kind of thing.

Each game also kept its waiting rolls in its own state, where now each scene has a stack of them. Gore Fest's combatants
remembered one plan, where now they have one for each kind of action, and its game sessions are now every game's.

It works on the stored JSON alone, with format 1's own defaults, so that later changes to the rules cannot alter it.
"""

from collections.abc import Callable, Iterable
from typing import Any

from tinydb import TinyDB

Json = dict[str, Any]

_FANG_EXECUTION_MARGIN = 12


def upgrade_format_1(database: TinyDB, game: str) -> None:
    """A library has no campaign table, and stays as it is."""
    record = database.table("campaign").get(doc_id=1)
    if not isinstance(record, dict):
        return
    state = record["state"]
    for scene_id, acted in state["own"].pop("acted", {}).items():
        if scene_id in state["scenes"]:
            state["scenes"][scene_id]["acted"] = acted
    if game in _GAMES:
        _GAMES[game](state, state["own"])
    tables = {name: state.pop(name, {}).values() for name in ("members", "combatants", "scenes", "pages")}
    tables["encounters"] = state.pop("prepared", ())
    tables["log"] = [*({"file": name} for name in record.get("log_parts", ())), {"lines": record.get("log", [])}]
    for name, documents in {"campaign": [state], **tables}.items():
        database.drop_table(name)
        database.table(name).insert_multiple(documents)


def _home(state: Json, member_ids: Iterable[str]) -> Json:
    """The scene that a roll was made in, which was not stored: one that holds all it involves, if any does."""
    members = state.get("members", {})
    groups = {members[each]["group"] for each in member_ids if each in members}
    in_focus: Json = state["scenes"][state["focus"]]
    scenes = (in_focus, *state["scenes"].values())
    return next((scene for scene in scenes if groups <= set(scene.get("combatants", ()))), in_focus)


def _move_queue(state: Json, queue: list[Json], home: Callable[[Json], Json]) -> None:
    """A queue had its next step first, where a stack has it last. The latest rolls' cards go with that step."""
    for step in reversed(queue):
        home(step).setdefault("waiting", []).append(step)
    if results := state["own"].pop("results", None):
        (home(queue[0]) if queue else _home(state, ()))["results"] = results


def _gorefest(state: Json, own: Json) -> None:
    for scene_id, steps in own.pop("pending", {}).items():
        if scene_id in state["scenes"]:
            state["scenes"][scene_id]["waiting"] = steps
    for habit in own.get("habits", {}).values():
        if plan := habit.pop("plan", None):
            if plan.get("force") == "energy":  # these two came from the power's level, and were never declared
                plan = {key: value for key, value in plan.items() if key not in ("damage", "blast")}
            habit["plans"] = [plan]
    night = own.get("night", {})
    state["sessions"] = {key: night.pop(key) for key in ("number", "running", "log_from") if key in night}
    _session_pages(state, night)
    if recaps := night.pop("recaps", None):
        state["sessions"]["recaps"] = [_recap(each) for each in recaps]
    if montage := night.pop("montage", None):
        state["sessions"]["montage"] = {"training": montage == "training"}


def _session_pages(state: Json, night: Json) -> None:
    """The notes on each game session become its page. Those written since the last belong to the next."""
    sessions = state["sessions"]
    notes = [(each["number"], each.pop("notes", "")) for each in night.get("recaps", ())]
    notes.append((sessions.get("number", 0) + (not sessions.get("running")), night.pop("notes", "")))
    if written := [(number, text) for number, text in notes if text]:
        first = state.get("next_id", 1)
        pages = [{"title": "Game sessions", "folder": True}] + [
            {"title": f"Session {number}", "text": text, "parent": str(first), "rank": float(number), "session": number}
            for number, text in written
        ]
        state["pages"] = {str(key): {"id": str(key), **page} for key, page in enumerate(pages, first)}
        state["next_id"] = first + len(pages)


def _recap(old: Json) -> Json:
    """Its log has no events to read awards from, so they are kept in words."""
    people = old.pop("cast", ())
    party = [
        {"name": p["name"], "role": p["role"], "meters": [f"{p['hp']} HP", f"{p['sp']} SP"], "state": p["state"]}
        for p in people
    ]
    sections = {
        "Awards": [f"{p['name']}: {', '.join(f'd{die}' for die in p['awards'])}" for p in people if p["awards"]],
        "MVP": [mvp] if (mvp := old.pop("mvp", "")) else [],
        "Gains": old.pop("gains", ()),
        "Debts": old.pop("debts", ()),
    }
    return {
        **old,
        "party": party,
        "sections": [{"title": key, "lines": each} for key, each in sections.items() if each],
    }


def _fang(state: Json, own: Json) -> None:
    challenge, own["latest"] = own.get("latest"), {}
    for hazard in own.pop("due", ()):
        steps = _home(state, (hazard["member"],)).setdefault("waiting", [{"type": "hazards", "due": []}])
        steps[0]["due"].append(hazard)
    if challenge:
        scene = _home(state, (challenge["throw"]["member"], challenge.get("target", "")))
        if not challenge.get("settled") and _something_follows(challenge):
            scene.setdefault("waiting", []).append({"type": "outcome", "challenge": challenge})
        else:
            own["latest"][scene["id"]] = challenge


def _something_follows(challenge: Json) -> bool:
    def total(throw: Json) -> int:
        wild = throw.get("wild", [])
        rest = (throw.get("called", 0), *throw.get("plain", ()), *throw.get("cinema", ()))
        return int((1 if wild[:1] == [1] else sum(wild)) + sum(rest))

    plan, defence = challenge["plan"], challenge.get("defence")
    margin: int = total(challenge["throw"]) - (total(defence) if defence else challenge.get("needed", 0) - 1)
    mode, purpose = plan.get("mode"), plan.get("purpose", "")
    if purpose == "wrest" and abs(margin) >= _FANG_EXECUTION_MARGIN:
        return True
    if mode == "opposed" and {plan.get("skill", "Search"), plan.get("against")} == {"Sneak", "Search"}:
        return True
    if mode == "attack" or purpose in ("jog", "sprint", "first-aid-kit", "emergency-kit"):
        return margin > 0
    return purpose in ("wind", "breath") and margin <= 0


def _strike_rank(state: Json, own: Json) -> None:
    exchange, own["latest"] = own.get("latest"), {}
    for member_id, wound in own.get("fresh", {}).items():
        wound["scene"] = _home(state, (member_id,))["id"]
    if exchange:
        attacker, target = exchange["test"]["member"], exchange.get("target", "")
        scene = _home(state, (attacker, target))
        own["latest"][scene["id"]] = exchange
        if not exchange.pop("settled", False) and exchange.get("hit"):
            scene["waiting"] = [{"attacker": attacker, "target": target, "weapon": exchange["weapon"]}]


def _frantic_adventure(state: Json, own: Json) -> None:
    def home(blow: Json) -> Json:
        return _home(state, (blow["target"], blow.get("attacker", "")))

    _move_queue(state, own.pop("blows", []), home)
    if latest := own.get("latest"):
        deed, blows = latest["deed"], latest.pop("blows")
        scene = _home(state, (*deed["actors"], *deed.get("targets", ()))) if deed else home(blows[0])
        latest["scene"], latest["waiting"] = scene["id"], [blow for blow in reversed(blows) if home(blow) is scene]


def _d100_horror(state: Json, own: Json) -> None:
    def home(step: Json) -> Json:
        in_chase = step["kind"] in ("speed", "delay", "barrier") and state["scenes"].get(own["chase"]["scene"])
        return in_chase or _home(state, (step["member"],))

    _move_queue(state, own.pop("steps", []), home)


_GAMES: dict[str, Callable[[Json, Json], None]] = {
    "gorefest": _gorefest,
    "fang": _fang,
    "strike-rank": _strike_rank,
    "frantic-adventure": _frantic_adventure,
    "d100-horror": _d100_horror,
}
