"""The generator's commands. They use whatever its panel is set to."""

from typing import Any

from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.panels.encounter.commands import show_prepared


def _generator(desk: AnyDesk) -> Any:
    desk.stage.show_workspace("prep")
    return desk.stage.reveal("generator")


def _generate(desk: AnyDesk) -> None:
    _generator(desk).generate()
    show_prepared(desk)


def _generate_more(desk: AnyDesk) -> None:
    encounter = desk.encounter
    _generator(desk).generate(encounter)
    show_prepared(desk, encounter.id if encounter else "")


def _reroll(desk: AnyDesk) -> None:
    encounter = desk.need_encounter()
    _generator(desk).reroll(encounter)
    show_prepared(desk, encounter.id)


COMMANDS = (
    Command(
        "generate",
        "Generate an encounter",
        "Prep",
        _generate,
        ("Ctrl+G",),
        "dice-multiple",
        "A new prepared encounter from the encounter table.",
        starts_section=True,
    ),
    Command(
        "generate-more",
        "Generate into this encounter",
        "Prep",
        _generate_more,
        icon="playlist-plus",
        tip="Adds a troop to the encounter in hand, such as a mob for a boss.",
    ),
    Command("reroll-troop", "Re-roll what is not locked", "Prep", _reroll, ("Ctrl+Shift+G",), "reload"),
)
