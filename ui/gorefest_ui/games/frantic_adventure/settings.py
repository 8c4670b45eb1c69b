"""What the Director has set for the next roll, and the chips that show it."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from gorefest_desktop.games.frantic_adventure.rules.ratings import attribute_of, optional_bonuses
from gorefest_desktop.games.frantic_adventure.state import (
    MAX_SPEED,
    ROLLED,
    Deed,
    DeedKind,
    FranticMember,
    Rolled,
    Weapon,
)
from gorefest_desktop.games.frantic_adventure.tables import TABLES, weapons_for
from gorefest_desktop.structs import replace
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.games.common.chips import Chip, Number, chip, choice, entries, indexed, signed, switch
from gorefest_ui.widgets.offers import Offer, numbered

MODES = (
    ("punch", "Fists"),
    ("shoot", "Shoot"),
    ("test", "Test"),
    ("fear", "Fear"),
    ("move", "Move"),
    ("drive", "Drive"),
)
_DRIVING: dict[DeedKind, str] = {"speed": "Change speed", "bend": "Take a bend"}
_MOST_TOGETHER = 10
_MOST_MODIFIER = 9


class Draft(Struct, frozen=True):
    """It keeps what belongs to the other modes too, for when the Director goes back to one."""

    mode: str = "punch"
    weapon: str = ""
    hindrances: frozenset[str] = frozenset()
    attribute: Rolled = "stunts"
    skills: frozenset[str] = frozenset()
    modifier: int = 0
    together: int = 1
    lethal: bool = False
    free: bool = False
    running: bool = False
    rough: bool = False
    driving: DeedKind = "speed"
    speed: int = 0
    safe_speed: int = 18


def chips(
    desk: AnyDesk, actor: FranticMember, draft: Draft, deed: Deed, put: Callable[[Draft], object]
) -> Iterator[Chip]:
    kind = deed.kind
    yield choice("Action", MODES, draft.mode, lambda mode: put(replace(draft, mode=mode)))
    if kind == "shoot":
        yield chip("Weapon", draft.weapon, partial(_weapons, actor, draft, put))
        against = ", ".join(each for each in TABLES.hindrances if each in draft.hindrances)
        yield chip("Against the shot", against or "Clear shot", partial(_hindrances, draft, put))
    elif kind == "punch":
        tip = "A hero who is hit takes a wound, in place of being knocked out."
        yield switch("To kill", draft.lethal, lambda on: put(replace(draft, lethal=on)), tip)
    elif kind == "test":
        attributes = ((each, each.upper()) for each in ROLLED)
        yield choice("Attribute", attributes, draft.attribute, lambda each: put(replace(draft, attribute=each)))
        yield switch("Takes no action", draft.free, lambda on: put(replace(draft, free=on)))
    elif kind == "move":
        yield choice(
            "Gait", ((False, "Walk"), (True, "Run")), draft.running, lambda on: put(replace(draft, running=on))
        )
        yield switch("Rough ground", draft.rough, lambda on: put(replace(draft, rough=on)))
    elif kind in _DRIVING:
        yield choice("Driving", _DRIVING.items(), kind, lambda each: put(replace(draft, driving=each)))
        yield _speed(desk, "Speed", draft.speed, lambda n: put(replace(draft, speed=n)))
        if kind == "bend":
            yield _speed(desk, "Safe speed", draft.safe_speed, lambda n: put(replace(draft, safe_speed=n)))
    if kind in ("move", "speed"):
        return
    most = _MOST_MODIFIER
    yield Number(desk, "Modifier", draft.modifier, -most, most, lambda n: put(replace(draft, modifier=n))).chip()
    if kind in ("punch", "shoot") and len(desk.state.combatants[actor.group].members) > 1:
        yield Number(
            desk, "Attackers", draft.together, 1, _MOST_TOGETHER, lambda n: put(replace(draft, together=n))
        ).chip()
    for name, bonus in ({} if kind == "bend" else optional_bonuses(actor.stats, attribute_of(deed))).items():
        other = replace(draft, skills=draft.skills ^ {name})
        yield Chip(name, Offer(f"{name} {signed(bonus)}", partial(put, other), on=name in draft.skills))


def _speed(desk: AnyDesk, name: str, value: int, choose: Callable[[int], object]) -> Chip:
    return Number(desk, name, value, 0, MAX_SPEED, choose, "″").typed_chip()


def _weapons(actor: FranticMember, draft: Draft, put: Callable[[Draft], object]) -> list[Offer]:
    weapons = ((each.name, _described(each)) for each in weapons_for(actor.stats))
    return indexed(entries(weapons, draft.weapon, lambda name: put(replace(draft, weapon=name))), usual=10)


def _described(weapon: Weapon) -> str:
    modifier = f" at {signed(weapon.modifier)}" * bool(weapon.modifier)
    return f"{weapon.name}  ·  {weapon.dice}d6{modifier}  ·  {weapon.short}″/{weapon.long}″"


def _hindrances(draft: Draft, put: Callable[[Draft], object]) -> list[Offer]:
    now = draft.hindrances
    offers = [
        Offer(each, partial(put, replace(draft, hindrances=now ^ {each})), on=each in now) for each in TABLES.hindrances
    ]
    return [*numbered(offers), Offer("Clear shot", partial(put, replace(draft, hindrances=frozenset())), key="0")]
