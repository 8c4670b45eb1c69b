"""An open roll as its card shows it."""

from collections.abc import Sequence

from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, RolledDie
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_table import simple_target
from gorefest_desktop.wording import title_of


def card_of(state: State, roll: OpenRoll, title: str = "") -> Result:
    reading = outcome.read(state, roll)
    words = [f"{reading.result} at {title_of(reading.column)}"]
    if reading.percent is None:
        figure = "Success" if reading.success else "Failure"
        words.append(f"needs {simple_target(reading.column)}")
    else:
        figure = f"{reading.percent}%"
    if reading.fumble:
        words.append("FUMBLE")
    if reading.colour:
        harm = outcome.self_damage(state, roll, reading)
        words.append(f"{reading.colour} cell" + (f": {harm} damage to self" if harm else ""))
    grave = reading.fumble or reading.colour is not None
    return Result(title, faces_of(roll.dice, fumble=reading.fumble), figure, " · ".join(words), grave)


def faces_of(dice: Sequence[RolledDie], *, fumble: bool = False) -> tuple[Face, ...]:
    best = max(dice, key=lambda die: die.face, default=None)
    return tuple(
        Face(die.sides, die.face, die.label, "bad" if fumble and die.face == 1 else "best" if die is best else "")
        for die in dice
    )
