"""Taking someone who has ghosted or left out of the steps that are waiting, and the rolls on show."""

from collections.abc import Collection

from gorefest_desktop.campaign import waiting
from gorefest_desktop.games.gorefest.model.state import ClosedRoll, GoreMove, State
from gorefest_desktop.games.gorefest.model.steps import Bidding, Damage, Evasion, FormOffer, GameStep, OpenRoll, Rewind
from gorefest_desktop.structs import replace


def forget(move: GoreMove, gone: Collection[str], *, for_good: bool) -> None:
    """These members can no longer be hit, in any scene. If gone for good, their own steps go too."""
    waiting.revise(move, lambda step: _without(step, gone, gone if for_good else ()))


def spare_the_dead(move: GoreMove) -> None:
    """Nobody need roll the second of two damage rolls for someone whom the first has killed."""
    step = waiting.top(move.state)
    if isinstance(step, Damage) and step.is_due:
        hits = tuple(hit for hit in step.hits if hit.source != "due" or move.member(hit.target).status != "dead")
        if not hits:
            waiting.pop(move)
        elif hits != step.hits:
            waiting.change(move, replace(step, hits=hits))


def last_rolls_without(state: State, gone: Collection[str]) -> dict[str, ClosedRoll]:
    return {
        scene: ClosedRoll(
            _roll_without(last.roll, gone), tuple(each for each in last.targets if each.member not in gone)
        )
        for scene, last in state.own.latest.items()
        if last.roll.actor not in gone
    }


def _roll_without(roll: OpenRoll, targets: Collection[str]) -> OpenRoll:
    chosen = roll.chosen and tuple(target for target in roll.chosen if target.member not in targets)
    return replace(roll, aimed=tuple(each for each in roll.aimed if each not in targets), chosen=chosen)


def _without(step: GameStep, targets: Collection[str], makers: Collection[str]) -> GameStep | None:
    match step:
        case Damage():
            hits = tuple(hit for hit in step.hits if hit.target not in targets)
            return replace(step, hits=hits) if hits else None  # damage outlives its attacker
        case OpenRoll() if step.actor not in makers:
            return _roll_without(step, targets)
        case Bidding(spend=spend) if step.kingpin not in makers and spend.member not in makers:
            if isinstance(spend.reversal, Rewind):
                earlier = (_without(each, targets, makers) for each in spend.reversal.steps)
                spend = replace(spend, reversal=replace(spend.reversal, steps=tuple(filter(None, earlier))))
            return replace(step, spend=spend, others=tuple(each for each in step.others if each.member not in makers))
        case Evasion() if step.member not in targets:
            return step
        case FormOffer() if step.member not in makers:
            return step
    return None
