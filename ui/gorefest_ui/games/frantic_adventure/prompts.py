"""What the Action panel says about the roll that Enter would make."""

from functools import partial

from gorefest_desktop.campaign.results import Face
from gorefest_desktop.games.frantic_adventure.rules import actions
from gorefest_desktop.games.frantic_adventure.rules.check import WOUNDS_FROM, panic_chance, pass_chance, wound_chance
from gorefest_desktop.games.frantic_adventure.rules.ratings import arithmetic, attribute_of, dice_each, needed
from gorefest_desktop.games.frantic_adventure.rules.wounds import guts_against
from gorefest_desktop.games.frantic_adventure.state import Blow, Deed, FranticOption, GameState, GameStep, State, Stats
from gorefest_desktop.games.frantic_adventure.tables import TABLES
from gorefest_desktop.games.rating_check import Attempt
from gorefest_desktop.wording import counted, listed, percent
from gorefest_ui.games.common.check_panel import Prompt

_VERBS = {"punch": "Swing", "shoot": "Fire", "test": "Roll", "fear": "Roll GUTS", "bend": "Take the bend"}
_MOST_DRAWN = 8


def deed_prompt(state: State, deed: Deed) -> Prompt[Stats, GameState, GameStep]:
    action = partial(actions.act, deed=deed)
    actor = state.members[deed.actors[0]]
    if deed.kind == "move":
        if deed.running:
            return Prompt("Run", action, "d6", _dice(1), f"{actions.WALK}″ and a d6")
        return Prompt("Walk", action, "", chances=f"{actions.WALK}″")
    if deed.kind == "speed":
        told = f"From {actor.stats.speed}″ towards {deed.speed}″, by at most 2d6″"
        return Prompt("Change speed", action, "Total of 2d6", _dice(2), told)
    targets = [state.members[each] for each in deed.targets]
    need = needed(state, deed, actor, next(iter(targets), None))
    count, chance = dice_each(state, deed) * len(deed.actors), pass_chance(need)
    if not count:
        return Prompt(_VERBS[deed.kind], action, "", chances="Slow enough to need no roll")
    aim, odds = "", f"{percent(float(chance**count))} to pass"
    if deed.kind in ("punch", "shoot"):
        odds = (
            f"{percent(float(1 - (1 - chance) ** count))} to hit, {percent(float(wound_chance(need, count)))} to wound"
        ) + " someone" * (len(targets) > 1)
        aim = f"At {listed([each.name for each in targets])}" if targets else "Select a target."
        if deed.kind == "shoot":
            aim += f" · {TABLES.shots[deed.hindrances]} shot" if deed.hindrances < len(TABLES.shots) else " · hopeless"
    elif deed.kind == "fear":
        odds += f", {percent(float(panic_chance(need)))} to panic"
        aim = f"Facing {targets[0].name}" if targets else ""
    attribute = attribute_of(deed)
    base = actor.stats.left(attribute)
    options = {"modifier": max(-30, min(30, need - base)), "dice": count}
    attempt = Attempt(base, None, options, f"{actor.name}: {attribute.upper()}")
    told = f"{attribute.upper()} {need} or under: {odds}"
    aim = " · ".join(filter(None, (aim, arithmetic(state, deed, actor, next(iter(targets), None)))))
    prompt = Prompt(_VERBS[deed.kind], action, f"{count}d6", _dice(count), told, aim, attempt, f"{need} or under")
    return prompt._replace(lacks_target=deed.kind in ("punch", "shoot") and not targets)


def blow_prompt(state: State, blow: Blow, default: FranticOption) -> tuple[str, Prompt[Stats, GameState, GameStep]]:
    name = state.members[blow.target].name
    if blow.stage == "counter":
        return f"{name} hits back", deed_prompt(state, actions.counter_of(blow))._replace(
            verb=default.label, action=default.call
        )
    typing, dice = f"{blow.count}d6", _dice(blow.count)
    if blow.stage == "wound":
        return f"{name} takes {counted(blow.count, 'wound')}", Prompt(default.label, default.call, typing, dice)
    told = f"GUTS {guts_against(state, blow)} or under passes, but a {WOUNDS_FROM} or 6 always wounds"
    return f"{name}: GUTS against {counted(blow.count, 'hit')}", Prompt(default.label, default.call, typing, dice, told)


def _dice(count: int) -> list[Face]:
    return [Face(6)] * min(count, _MOST_DRAWN)
