"""An open roll as its card shows it."""

from collections.abc import Sequence

from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, RolledDie, Target
from gorefest_desktop.games.gorefest.model.tables import RINGS
from gorefest_desktop.games.gorefest.resolution import outcome
from gorefest_desktop.games.gorefest.resolution.action_table import simple_target
from gorefest_desktop.games.gorefest.resolution.fumbles import fumble_text
from gorefest_desktop.games.gorefest.resolution.plans import is_explosion
from gorefest_desktop.games.gorefest.resolution.targets import hits_twice, targets_hit
from gorefest_desktop.wording import in_runs, title_of


def card_of(state: State, roll: OpenRoll, title: str = "", targets: Sequence[Target] | None = None) -> Result:
    """`targets` are those of a roll that is closed."""
    reading = outcome.read(state, roll)
    words = [f"{reading.result} at {title_of(reading.column)}"]
    if reading.percent is None:
        figure = "Success" if reading.success else "Failure"
        words.append(f"needs {simple_target(reading.column)}")
    else:
        figure = f"{reading.percent}%"
    if roll.unrolled and reading.percent is not None and min(die.face for die in roll.dice) > 1:
        words.append("no die shows 1")
    if shifts := [f"{shift:+}%" for shift in roll.luck if shift]:
        words.append(f"luck {' '.join(shifts)}{' (app)' * roll.luck_by_app}")
    if reading.fumble:
        words.append(f"FUMBLE{fumble_text(roll)}")
    harm = outcome.self_damage(state, roll, reading)
    if reading.colour and (harm or not reading.fumble):  # a fumble can do harm of its own
        words.append(f"{reading.colour} cell: {f'{harm} damage' if harm else 'no harm'} to self")
    lines = [" · ".join(words)]
    if roll.plan.kind == "attack":
        hit = targets_hit(state, roll, reading) if targets is None else targets
        figure += f" · {len(hit)} hit" if hit else " · nobody hit" if reading.success else " · miss"
        figure += " twice" * (targets is None and hits_twice(state, roll, reading, hit))
        lines += victims(state, roll.plan, hit) if targets is None else ()
    due = tuple(Face(die.sides, label=die.label) for die in roll.due if not die.resisting)
    grave = reading.fumble or harm is not None
    return Result(title, faces_of(roll.dice, fumble=reading.fumble) + due, figure, "\n".join(lines), grave)


def victims(state: State, plan: Plan, targets: Sequence[Target]) -> list[str]:
    """Everyone: a line, or for an explosion a line a ring."""
    lines = []
    for ring in sorted({each.ring for each in targets}):
        names = in_runs([state.members[each.member].name for each in targets if each.ring == ring])
        lines.append(f"{RINGS[ring]}: {names}" if is_explosion(plan) else names)
    return lines


def faces_of(dice: Sequence[RolledDie], *, fumble: bool = False) -> tuple[Face, ...]:
    best = max(dice, key=lambda die: die.face, default=None)
    return tuple(
        Face(
            die.sides,
            die.face,
            die.label,
            "bad" if fumble and die.face == 1 else "best" if die is best else "",
            die.by_app,
        )
        for die in dice
    )
