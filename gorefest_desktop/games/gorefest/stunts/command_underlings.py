"""Command Underlings."""

from gorefest_desktop.campaign.people.members import enlist
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.dice.table_dice import app_hand
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.model.state import GoreMove, HouseRules
from gorefest_desktop.games.gorefest.model.stats import Skill, Stats
from gorefest_desktop.games.gorefest.model.steps import Dismiss
from gorefest_desktop.games.gorefest.model.tables import (
    MOST_FOR_UNDERLINGS,
    TABLES,
    UNDERLING_HP,
    DiceSum,
    UnderlingKind,
)
from gorefest_desktop.wording import counted


def underling_dice(house: HouseRules, kind: UnderlingKind, spent: int) -> DiceSum:
    if house.more_heavies and (kind, spent) == ("heavies", 6):
        return DiceSum(4, 6)
    return TABLES.underlings[kind].numbers[spent - 1]


def call_underlings(move: GoreMove, member_id: str, kind: UnderlingKind, spent: int) -> None:
    """The rolled group joins the scene on its leader's side."""
    person = traits.user(move, member_id, "command-underlings")
    check_range("The SP spent on underlings", spent, 1, MOST_FOR_UNDERLINGS)
    if person not in move.state.able(person.group) or person.group not in move.state.scene.combatants:
        move.forbid(f"{person.name} is not standing in this scene.")
    throw = underling_dice(move.own.house, kind, spent)
    if not throw.number:
        raise Refusal(f"{spent} SP buys no {kind.title()}.")
    count = throw.rolled(move.dice, f"the head count ({throw})")
    rules = TABLES.underlings[kind]
    skills = (Skill(rules.one, (rules.skill,)),)
    members = []
    for number in range(1, count + 1):
        hp = UNDERLING_HP.rolled(app_hand(move.dice, "their HP"))
        members.append(Member("", f"{rules.one} {number}", Stats(hp, hp, 0, 0, skills=skills)))
    rolled = f", by {throw}" if throw.sides > 1 else ""
    move.say(f"{person.name} calls in {counted(count, rules.one, kind.title())}{rolled}", "roll")
    leader = move.state.combatant_of(member_id)
    troop = Troop(kind.title(), tuple(members), hidden=leader.hidden)
    group = enlist(move, troop, "foe" if leader.side == "foe" else "ally", leader=member_id)
    move.say(f"{person.name} pays {spent} SP for them")
    pay(move, member_id, spent, "Command Underlings", Dismiss(group))
