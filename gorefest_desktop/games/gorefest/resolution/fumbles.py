"""The fumble table, and getting over a Reload!"""

from gorefest_desktop.campaign.conditions import add_condition, has_condition, remove_condition
from gorefest_desktop.campaign.state import Condition
from gorefest_desktop.dice.table_dice import hand
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.acting import require_alive
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import mark_acted
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.stats import DamageKind
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.model.tables import TABLES

RELOAD = Condition("Reload!", "scene", traits.RELOAD)
_NAMES = {
    "reload": RELOAD.text,
    "footing": "Loss of Footing",
    "minor": "Minor Catastrophe",
    "major": "Major Catastrophe",
}


def fumble_die(move: GoreMove) -> int:
    return hand(move.dice, "the fumble").roll(len(TABLES.fumbles))


def fumble_text(roll: OpenRoll) -> str:
    """To follow the word "fumble", once its die is known."""
    return f": {_NAMES[TABLES.fumbles[roll.fumble_face - 1]]}" if roll.fumble_face else ""


def suffer_fumble(move: GoreMove, person: GoreMember, face: int) -> dict[str, DamageKind]:
    """Apply a result of the fumble table. Returns any damage it adds, by cause."""
    fumble = TABLES.fumbles[face - 1]
    if fumble in ("minor", "major"):
        move.say(f"Fumble ({face}): {_NAMES[fumble]}", "harm")
        return {f"a {_NAMES[fumble]}": "lethal" if fumble == "major" else "non-lethal"}
    move.say(f"Fumble ({face})", "harm")
    footing = Condition(_NAMES["footing"], move.own.house.footing_until, traits.FOOTING)
    add_condition(move, [person.id], RELOAD if fumble == "reload" else footing)
    return {}


def reload(move: GoreMove, member_id: str) -> None:
    """The action that clears Reload!"""
    if not has_condition(move.member(member_id), traits.RELOAD):
        raise Refusal(f"{move.member(member_id).name} has no need to reload.")
    require_alive(move, member_id)
    remove_condition(move, [member_id], RELOAD.text)
    mark_acted(move, move.member(member_id))
