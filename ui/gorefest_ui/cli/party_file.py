"""`--party FILE`: the Gore Fest characters of a roster."""

from pathlib import Path

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.rosters.files.reading import read_file
from gorefest_desktop.rosters.read import read_sheets
from gorefest_ui.cli.report import note


def read_roster(path: Path) -> list[GoreMember]:
    roster = read_sheets(read_file(path), GAME.roster())
    if not roster.characters:
        raise Refusal(f"{path.name} holds only NPCs. A character needs a class in the Class column.")
    for warning in roster.warnings:
        note(warning)
    return roster.characters
