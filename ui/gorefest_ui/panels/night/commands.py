"""Commands for running a game session, in every game."""

import time
from functools import partial
from typing import TYPE_CHECKING, Any

from gorefest_desktop.campaign import montage
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.sessions import running
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.errors import Refusal
from gorefest_ui.desk.commands import Command, key_of
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.notice import Notice
from gorefest_ui.panels.night.song import song_seconds

if TYPE_CHECKING:
    from gorefest_ui.panels.night.panel import NightPanel


def night_panel(desk: AnyDesk) -> "NightPanel":
    from gorefest_ui.panels.night.panel import NightPanel

    return desk.reveal("night", NightPanel)


def montage_command(command_id: str, *, training: bool) -> Command[AnyDesk]:
    def is_running(desk: AnyDesk) -> bool:
        current = desk.state.sessions.montage
        return current is not None and current.training == training

    def start(desk: AnyDesk, *, ending: bool = False, override: bool = False) -> None:
        def begin(move: Move[Any, Any, Any]) -> None:
            if ending:
                scenes.end_scene(move)
            montage.start_montage(move, time.time(), song_seconds(desk), training=training)

        if desk.attempt(lambda: desk.apply(begin, True)) if override else desk.do(begin):
            night_panel(desk).show_montage().take_focus()

    def toggle(desk: AnyDesk) -> None:
        if is_running(desk):
            desk.do(montage.end_montage)
        elif desk.game.in_action(desk.state):
            choices = (
                ("End the scene and start", partial(start, desk, ending=True)),
                ("Do it anyway", partial(start, desk, override=True)),
            )
            desk.notify(Notice(montage.NOT_IN_ACTION, "warning", choices))
        else:
            start(desk)

    tip = "Goes round the players for the length of a song."
    return Command(command_id, montage.montage_title(training), "Party", toggle, tip=tip, checked=is_running)


def _start(desk: AnyDesk) -> None:
    def start() -> None:
        if desk.ui.night.start:
            desk.ui.night.start(desk)
        elif desk.do(running.start_session):
            desk.notify(f"Game session {desk.state.sessions.number} begins")

    if desk.state.sessions.running:
        choices = (("End it", partial(desk.run, "end-night")), ("Start the next", start))
        desk.notify(Notice(f"Game session {desk.state.sessions.number} is still running.", choices=choices))
    else:
        start()


def _end(desk: AnyDesk) -> None:
    if desk.ui.night.end:
        desk.ui.night.end(desk)
    elif desk.do(running.end_session):
        night_panel(desk).show_recap()


def _spread_recap(desk: AnyDesk) -> None:
    desk.stage.spread("night")
    night_panel(desk).show_recap()


def _toggle_absence(desk: AnyDesk) -> None:
    state = desk.state
    for people in (desk.selected(), [desk.game.acting_member(state)]):
        selves = dict.fromkeys(desk.game.real_id(person) for person in people if person)
        if characters := [each for each in selves if state.members[each].group in state.party]:
            desk.do(running.toggle_absence, characters)
            return
    raise Refusal(f"Select a character first: click one in the Party panel, or press {key_of('select-party')}.")


def _say_why(desk: AnyDesk) -> None:
    from gorefest_ui.panels.night.reasons import ask_about_the_latest

    ask_about_the_latest(desk)


COMMANDS: tuple[Command[AnyDesk], ...] = (
    Command("start-night", "Start a game session", "Party", _start, ("Shift+W",), "play", starts_section=True),
    Command("end-night", "End the game session", "Party", _end, icon="flag-checkered", tip="Files its recap."),
    Command(
        "save-recap",
        "Save the recap as Markdown…",
        "Party",
        lambda desk: night_panel(desk).show_recap().save(),
        icon="content-save-outline",
    ),
    Command("spread-recap", "Recap: fill the window, or go back", "Party", _spread_recap, icon="arrow-expand"),
    Command("toggle-absence", "Absent or present", "Party", _toggle_absence, icon="account-off-outline"),
    Command(
        "award-reason",
        "Say why the last award was given…",
        "Party",
        _say_why,
        ("Ctrl+Shift+Y",),
        "comment-text-outline",
        "The reason goes into the recap.",
    ),
    montage_command("montage", training=False),
)
