"""Picks the form for a member: characters and NPCs have one each."""

from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_ui.desk.member_dialog import StatsEditor
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.characters.editor import CharacterEditor
from gorefest_ui.games.gorefest.generator.npc_editor import NpcEditor


def editor_for(desk: GoreDesk, person: GoreMember) -> StatsEditor[Stats]:
    return CharacterEditor(desk, person) if person.stats.character else NpcEditor(desk, person)
