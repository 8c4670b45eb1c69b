"""Commands for making characters, rewarding them and running a game session."""

from functools import partial
from typing import TYPE_CHECKING

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters import award_dice, learning, sheet
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.core.traits import real_self
from gorefest_desktop.games.gorefest.model.night import MontageKind
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_ui.desk.commands import Command
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.characters.class_offers import award_offers
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.offers import pop_up_over

if TYPE_CHECKING:
    from gorefest_ui.games.gorefest.characters.night_panel import NightPanel


def _night_panel(desk: GoreDesk) -> "NightPanel":
    from gorefest_ui.games.gorefest.characters.night_panel import NightPanel

    return desk.reveal("night", NightPanel)


def _subjects(desk: GoreDesk) -> list[GoreMember]:
    """The selected characters; failing that, the one whose turn it is."""
    state = desk.state
    for people in (desk.selected(), [desk.game.acting_member(state)]):
        selves = [real_self(state, person.id) for person in people if person]
        if characters := [person for person in selves if person.stats.character]:
            return characters
    raise Refusal("Select a character first: click one in the Party panel, or press P.")


def _award(die: int, desk: GoreDesk) -> None:
    desk.do(award_dice.give, [person.id for person in _subjects(desk)], die)


def _award_menu(desk: GoreDesk) -> None:
    pop_up_over(desk.stage.window(), award_offers(desk, _subjects(desk)[0]))


def _toggle_job(desk: GoreDesk) -> None:
    desk.do(sheet.toggle_job, [person.id for person in _subjects(desk)])


def _toggle_absence(desk: GoreDesk) -> None:
    from gorefest_desktop.games.gorefest.characters import game_session

    desk.do(game_session.toggle_absence, [person.id for person in _subjects(desk)])


def _roll_character(desk: GoreDesk) -> None:
    from gorefest_desktop.games.gorefest.characters import creation

    if desk.do(creation.add_rolled_character):
        desk.select([desk.state.characters()[-1].id])


def _start_night(desk: GoreDesk) -> None:
    from gorefest_ui.games.gorefest.characters.night_dialogs import StartDialog

    def start() -> None:
        StartDialog(desk).open()

    if desk.state.own.night.running:
        choices = (("End it…", partial(desk.run, "end-night")), ("Start the next…", start))
        desk.notify(Notice(f"Game session {desk.state.own.night.number} is still running.", choices=choices))
    else:
        start()


def _toggle_montage(kind: MontageKind, desk: GoreDesk) -> None:
    desk.do(learning.set_montage, None if _in_montage(kind, desk) else kind)
    _night_panel(desk).show_training()


def _in_montage(kind: MontageKind, desk: GoreDesk) -> bool:
    return desk.state.own.night.montage == kind


def open_creation_dialog(desk: GoreDesk, succeeding: GoreMember | None = None) -> None:
    from gorefest_ui.games.gorefest.characters.creation_dialog import CreationDialog

    dialog = CreationDialog(desk)
    if succeeding and succeeding.stats.character:
        dialog.player.setText(succeeding.stats.character.player)
    dialog.open()


def _open_end_dialog(desk: GoreDesk) -> None:
    from gorefest_ui.games.gorefest.characters.night_dialogs import EndDialog

    EndDialog(desk).open()


COMMANDS: tuple[Command[GoreDesk], ...] = (
    Command(
        "create-character",
        "Create a character step by step…",
        "Party",
        open_creation_dialog,
        ("Shift+J",),
        "account-edit",
        starts_section=True,
    ),
    Command("roll-character", "Roll a random character", "Party", _roll_character, icon="dice-multiple"),
    *(
        Command(
            f"award-d{award.die}",
            f"Award a d{award.die}",
            "Party",
            partial(_award, award.die),
            (f"W, {key}",),
            tip=f"{award.earned_by}. It goes to the selected characters, or the one acting.",
            starts_section=key == 1,
        )
        for key, award in enumerate(RULES.awards, 1)
    ),
    Command("award-menu", "Award dice: pass on, take back…", "Party", _award_menu, ("W, W",)),
    Command("toggle-job", "On or off the job", "Party", _toggle_job, ("J",), "briefcase-outline", starts_section=True),
    Command("toggle-absence", "Absent or present", "Party", _toggle_absence, icon="account-off-outline"),
    *(
        Command(kind, title, "Party", partial(_toggle_montage, kind), checked=partial(_in_montage, kind))
        for kind, title in learning.MONTAGES.items()
    ),
    Command(
        "start-night",
        "Start a game session…",
        "Party",
        _start_night,
        ("Shift+W",),
        "play",
        "Refills SP and hands out the provisioning awards.",
        starts_section=True,
    ),
    Command(
        "end-night",
        "End the game session…",
        "Party",
        _open_end_dialog,
        icon="flag-checkered",
        tip="Close calls, psionic improvement, the MVP and the recap.",
    ),
    Command(
        "save-recap",
        "Save the recap as Markdown…",
        "Party",
        lambda desk: _night_panel(desk).show_recap().save(),
        icon="content-save-outline",
    ),
)
