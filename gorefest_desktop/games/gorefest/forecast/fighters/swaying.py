"""Tactics for an open attack: award dice and Punk's Luck."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import ACCEPT
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.forecast.fighters.choosing import choose
from gorefest_desktop.games.gorefest.forecast.fighters.habits import FULL_SUCCESS, Choice
from gorefest_desktop.games.gorefest.forecast.fighters.roster import Roster
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, HouseRules
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.resolution import outcome

_BEST = 200


def spare_awards(person: GoreMember) -> int:
    """A form lives on the last one."""
    stats = person.stats
    return max(0, len(stats.character.awards) - (stats.form is not None)) if stats.character else 0


def award_choice(house: HouseRules, percent: int) -> Choice:
    if percent < house.hit_threshold:
        return "award-on-miss"
    return "award-on-weak-hit" if percent < FULL_SUCCESS else "award-on-full-hit"


def sway(move: GoreMove, roll: OpenRoll, roster: Roster) -> int:
    """Returns the attack's final percentage."""
    percent = _percent(move, roll)
    while percent < _BEST and _improves(move, move.state.members[roll.actor], percent, roster):
        percent = _percent(move, waiting.expect(move.state, OpenRoll))
    target = move.state.members.get(roll.aimed[0]) if roll.aimed else None
    if target and target.status == "standing" and move.state.own.house.hit_threshold <= percent < FULL_SUCCESS:
        fighter = roster.of(move.state, target)
        lucky = "punks-luck" in fighter.abilities and fighter.spare(target.stats) > 0
        if lucky and fighter.habits.takes("luck-down", move.dice):
            choose(move, OptionId.LUCK_DOWN, (target.id,), target.id)
            if waiting.expect(move.state, OpenRoll).due:
                choose(move, ACCEPT)
            return _percent(move, waiting.expect(move.state, OpenRoll))
    return percent


def _percent(move: GoreMove, roll: OpenRoll) -> int:
    return outcome.read(move.state, roll).percent or 0


def _improves(move: GoreMove, actor: GoreMember, percent: int, roster: Roster) -> bool:
    fighter, dice = roster.of(move.state, actor), move.dice
    if not (actor.stats.character or fighter.abilities):
        return False
    habits, choice = fighter.habits, award_choice(move.state.own.house, percent)
    if spare_awards(actor):
        if habits.takes(choice, dice) and (
            choose(move, OptionId.AWARD_DIE, who=actor.id) or choose(move, OptionId.AWARENESS_DIE, who=actor.id)
        ):
            return True
    elif actor.stats.character and choice == "award-on-miss" and habits.takes("award-for-another", dice):
        richest = max(move.state.characters(present_only=True), key=spare_awards, default=actor)
        if spare_awards(richest) and choose(move, OptionId.AWARD_DIE, who=richest.id):
            return True
    lucky = choice == "award-on-miss" and "punks-luck" in fighter.abilities and fighter.spare(actor.stats) > 0
    return lucky and habits.takes("luck-up", dice) and choose(move, OptionId.LUCK_UP, who=actor.id)
