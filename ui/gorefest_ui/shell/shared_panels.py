"""The docks that every game has."""

from collections.abc import Callable, Sequence

from gorefest_ui.desk.cast_actions import CastDrops, into_encounter, into_scene
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.game_ui import PanelSpec
from gorefest_ui.widgets.view import View


def _taking_cast(desk: AnyDesk, panel: View, take: Callable[[AnyDesk, Sequence[str]], object]) -> View:
    CastDrops(desk, panel, take)
    return panel


def _initiative_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.tracker.initiative import InitiativePanel

    return _taking_cast(desk, InitiativePanel(desk), into_scene)


def _combatants_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.tracker.combatants import CombatantsPanel

    return _taking_cast(desk, CombatantsPanel(desk), into_scene)


def _party_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.tracker.party import PartyPanel

    return PartyPanel(desk)


def _history_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.history.panel import HistoryPanel

    return HistoryPanel(desk)


def _odds_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.odds.panel import OddsPanel

    return OddsPanel(desk)


def _encounter_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.encounter.panel import EncounterPanel

    return _taking_cast(desk, EncounterPanel(desk), into_encounter)


def _notebook_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.notebook.panel import NotebookPanel

    return NotebookPanel(desk)


def _scene_notes_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.notebook.scene_notes import SceneNotesPanel

    return SceneNotesPanel(desk)


def _library_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.library.panel import LibraryPanel

    return LibraryPanel(desk)


def _cast_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.cast.panel import CastPanel

    return CastPanel(desk)


def _night_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.night.panel import NightPanel

    return NightPanel(desk)


def _reference_panel(desk: AnyDesk) -> View:
    from gorefest_ui.panels.reference.panel import ReferencePanel

    return ReferencePanel(desk)


SHARED_PANELS: tuple[PanelSpec[AnyDesk], ...] = (
    PanelSpec("initiative", "Initiative", _initiative_panel, play="left", key="Alt+1"),
    PanelSpec("combatants", "Combatants", _combatants_panel, play="centre", key="Alt+2"),
    PanelSpec("party", "Party", _party_panel, play="under-centre", prep="under-right", key="Alt+3"),
    PanelSpec("log", "History", _history_panel, play="under-right", key="Alt+4"),
    PanelSpec("odds", "Odds", _odds_panel, play="right", key="Alt+6"),
    PanelSpec("encounter", "Encounter", _encounter_panel, prep="centre"),
    PanelSpec("scene-notes", "Scene notes", _scene_notes_panel, play="under-left", key="F3"),
    PanelSpec("notebook", "Notebook", _notebook_panel, prep="centre", key="F4"),
    PanelSpec("library", "Library", _library_panel, prep="right", key="Ctrl+L"),
    PanelSpec("cast", "Cast", _cast_panel, play="right", prep="right", key="Ctrl+U"),
    PanelSpec("night", "Night", _night_panel, play="right", prep="right", key="Ctrl+T"),
    PanelSpec("reference", "Rules", _reference_panel, play="right", prep="right", key="Ctrl+R"),
)
