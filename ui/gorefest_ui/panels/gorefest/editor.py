"""Picks the form for a member: characters and NPCs have one each."""

from gorefest_desktop.games.gorefest.state import Person
from gorefest_desktop.games.gorefest.stats import Stats
from gorefest_ui.panels.gorefest.base import GoreDesk
from gorefest_ui.panels.gorefest.characters.editor import CharacterEditor
from gorefest_ui.panels.gorefest.generator.npc_editor import NpcEditor
from gorefest_ui.widgets.member_dialog import StatsEditor


def editor_for(desk: GoreDesk, person: Person) -> StatsEditor[Stats]:
    return CharacterEditor(desk, person) if person.stats.character else NpcEditor(desk, person)
