"""Commands for making characters, rewarding them and running a game session."""

from functools import partial

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.characters import sheet
from gorefest_desktop.games.gorefest.characters.tables import RULES
from gorefest_desktop.games.gorefest.core.traits import real_self
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_ui.desk.commands import Command, key_of
from gorefest_ui.desk.game_ui import NightUi
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.characters.class_offers import award_offers, give_award
from gorefest_ui.panels.night.commands import montage_command
from gorefest_ui.widgets.offers import Offer, pop_up_over
from gorefest_ui.widgets.view import View


def _subjects(desk: GoreDesk) -> list[GoreMember]:
    """The selected characters; failing that, the one whose turn it is."""
    state = desk.state
    for people in (desk.selected(), [desk.game.acting_member(state)]):
        selves = [real_self(state, person.id) for person in people if person]
        if characters := [person for person in selves if person.stats.character]:
            return characters
    raise Refusal(f"Select a character first: click one in the Party panel, or press {key_of('select-party')}.")


def _award(die: int, desk: GoreDesk) -> None:
    give_award(desk, _subjects(desk), die)


def _award_menu(desk: GoreDesk) -> None:
    pop_up_over(desk.stage.window(), award_offers(desk, _subjects(desk)[0]))


def _toggle_job(desk: GoreDesk) -> None:
    desk.do(sheet.toggle_job, [person.id for person in _subjects(desk)])


def _roll_character(desk: GoreDesk) -> None:
    from gorefest_desktop.games.gorefest.characters import creation

    if desk.do(creation.add_rolled_character):
        desk.select([desk.state.characters()[-1].id])


def _open_start_dialog(desk: GoreDesk) -> None:
    from gorefest_ui.games.gorefest.characters.night_dialogs import StartDialog

    StartDialog(desk).open()


def _awards_and_debts(desk: GoreDesk) -> View:
    from gorefest_ui.games.gorefest.characters.night_pages import AwardsAndDebts

    return AwardsAndDebts(desk)


def _training_page(desk: GoreDesk) -> View:
    from gorefest_ui.games.gorefest.characters.night_pages import TrainingPage

    return TrainingPage(desk)


def _montage_rewards(desk: GoreDesk, person: GoreMember) -> list[Offer]:
    from gorefest_ui.games.gorefest.characters.night_pages import montage_rewards

    return montage_rewards(desk, person)


def open_creation_dialog(desk: GoreDesk, succeeding: GoreMember | None = None) -> None:
    from gorefest_ui.games.gorefest.characters.creation_dialog import CreationDialog

    dialog = CreationDialog(desk)
    if succeeding and succeeding.stats.character:
        dialog.player.setText(succeeding.stats.character.player)
    dialog.open()


def _open_end_dialog(desk: GoreDesk) -> None:
    from gorefest_ui.games.gorefest.characters.night_dialogs import EndDialog

    EndDialog(desk).open()


NIGHT: NightUi[GoreDesk] = NightUi(
    _open_start_dialog, _open_end_dialog, _awards_and_debts, (("Training", _training_page),), _montage_rewards
)

COMMANDS: tuple[Command[GoreDesk], ...] = (
    montage_command("training", training=True),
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
)
