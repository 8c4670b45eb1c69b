"""The generator's commands. They use whatever its panel is set to."""

from typing import TYPE_CHECKING

from gorefest_ui.desk.commands import Command
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.panels.encounter.commands import show_prepared

if TYPE_CHECKING:
    from gorefest_ui.games.gorefest.generator.panel import GeneratorPanel


def _generator(desk: GoreDesk) -> "GeneratorPanel":
    from gorefest_ui.games.gorefest.generator.panel import GeneratorPanel

    desk.stage.show_workspace("prep")
    return desk.reveal("generator", GeneratorPanel)


def _generate(desk: GoreDesk) -> None:
    if desk.encounter and not desk.encounter.troops:  # such as a scene's new one
        _generate_more(desk)
    else:
        _generator(desk).generate()
        show_prepared(desk)


def _generate_more(desk: GoreDesk) -> None:
    encounter = desk.encounter
    _generator(desk).generate(encounter)
    show_prepared(desk, encounter.id if encounter else "")


def _reroll(desk: GoreDesk) -> None:
    encounter = desk.need_encounter()
    _generator(desk).reroll(encounter)
    show_prepared(desk, encounter.id)


COMMANDS: tuple[Command[GoreDesk], ...] = (
    Command(
        "generate",
        "Generate an encounter",
        "Prep",
        _generate,
        ("Ctrl+G",),
        "dice-multiple",
        "A new prepared encounter from the encounter table. An empty one in hand is filled instead.",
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
    Command(
        "new-theme",
        "New theme…",
        "Prep",
        lambda desk: _generator(desk).theme.edit(),
        icon="pencil-plus-outline",
        tip="Your own names, weapons and lines for the generator.",
    ),
)
