"""What a game adds to the window. Each has one, as `UI` in `panels/<game>/ui.py`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from gorefest_desktop.campaign.state import Member
from gorefest_desktop.games import package_name
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.widgets.offers import Offer


def built(path: str, *args: object) -> Any:
    """Call "module:name" under `gorefest_ui`. Naming a class this way keeps its imports out of the start-up."""
    module, name = path.split(":")
    return getattr(import_module(f"gorefest_ui.{module}"), name)(*args)


class PanelSpec(NamedTuple):
    """A dock. `play` and `prep` name its slot in each workspace; with none it is closed there."""

    id: str
    title: str
    factory: str  # of a Panel, given the desk
    play: str = ""
    prep: str = ""
    key: str = ""


class GameUi(NamedTuple):
    panels: Sequence[PanelSpec]
    commands: Sequence[Command]
    editor: str  # factory of a StatsEditor, given the desk and a member
    harm_bar: str  # factory of the Panel under the combatants that hurts and heals the selection
    offers: Callable[[AnyDesk, Member[Any]], Sequence[Offer]]  # a member's abilities, as buttons
    chips: Callable[[AnyDesk, Member[Any]], Sequence[Offer]] | None = None  # small buttons on a party row
    toolbar: str = ""  # factory of a Panel for the toolbar
    toolbar_commands: Sequence[str] = ()
    odds_view: str = ""  # factory of the Odds panel's page for the game's own check
    self_check_setup: str = ""  # sets the stage for self-check, given the desk and what is about to be shown


def find_ui(game_id: str) -> GameUi:
    ui: GameUi = import_module(f"gorefest_ui.games.{package_name(game_id)}.ui").UI
    return ui
