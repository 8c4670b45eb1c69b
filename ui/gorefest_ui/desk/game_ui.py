"""What a game adds to the window. Each has one, as `UI` in `games/<game>/ui.py`.

A function that builds a widget imports its class only when called, which keeps it out of the start-up.
"""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from gorefest_desktop.campaign.state import Member
from gorefest_ui.desk.commands import Command, D
from gorefest_ui.widgets.offers import Offer
from gorefest_ui.widgets.view import StatsEditor, View


class PanelSpec(NamedTuple, Generic[D]):
    """A dock. `play` and `prep` name its slot in each workspace; with none it is closed there."""

    id: str
    title: str
    build: Callable[[D], View]
    play: str = ""
    prep: str = ""
    key: str = ""


class NightUi(NamedTuple, Generic[D]):
    """What a game adds to a game session."""

    start: Callable[[D], None] | None = None  # these two open a checklist, in place of simply doing it
    end: Callable[[D], None] | None = None
    tonight: Callable[[D], View] | None = None  # part of the Night panel's first page
    pages: Sequence[tuple[str, Callable[[D], View]]] = ()
    rewards: Callable[[D, Member[Any]], Sequence[Offer]] | None = None  # for an image in a montage


class GameUi(NamedTuple, Generic[D]):
    panels: Sequence[PanelSpec[D]]
    commands: Sequence[Command[D]]
    editor: Callable[[D, Member[Any]], StatsEditor[Any]]
    harm_bar: Callable[[D], View]  # under the combatants, to hurt and heal the selection
    offers: Callable[[D, Member[Any]], Sequence[Offer]]  # a member's abilities, as buttons
    odds_view: Callable[[D], View]  # the Odds panel's page for the game's own check
    self_check_setup: Callable[[D, str], None]  # sets the stage, given what is about to be shown
    chips: Callable[[D, Member[Any]], Sequence[Offer]] | None = None  # small buttons on a party row
    toolbar: Callable[[D], View] | None = None
    successor: Callable[[D, Member[Any]], None] | None = None  # makes a dead character's player a new one
    toolbar_commands: Sequence[str] = ()
    night: NightUi[D] = NightUi()
