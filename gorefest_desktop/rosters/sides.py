"""Telling characters from NPCs in a game that has no classes to tell them by."""

from collections.abc import Collection

from gorefest_desktop.campaign.state import S
from gorefest_desktop.errors import Refusal
from gorefest_desktop.rosters.cells import key
from gorefest_desktop.rosters.columns import Column
from gorefest_desktop.rosters.form import RosterForm
from gorefest_desktop.rosters.row import Row
from gorefest_desktop.wording import listed

SIDE = Column("side", "Side", "pc or npc, pc/npc")
_IN_PARTY = dict.fromkeys(("party", "pc", "character", "player", "hero", "investigator"), True)
_IN_PARTY |= dict.fromkeys(("npc", "foe", "enemy", "ally", "monster", "villain", "extra"), False)
_NO_PLAYER = {"npc", "gm", "dm", "keeper", "referee", "gamemaster"}


class SidedForm(RosterForm[S]):
    role = SIDE.field
    who_is_who = "People join the party, unless they have a Count or a Group, or their Side is NPC."
    usual_score: int  # for a score that has no column

    def is_role(self, text: str) -> bool:
        return key(text) in _IN_PARTY

    def assumptions(self, fields: Collection[str], section: str) -> list[str]:
        told = []
        if missing := [self.columns.heading(field) for field in self.scores if field not in fields]:
            told.append(f"There is no column for {listed(missing, 9)}, so everyone has {self.usual_score}.")
        return told


def is_character(row: Row, *, likely: bool = True) -> bool:
    """By the first of these that says: the Side column, a player, a count, a title above, a group."""
    stated = row.optional(SIDE.field, _in_party, None)
    if row.npc or stated is not None:
        return bool(stated) and not row.npc
    if row.filled("player"):
        if not has_player(row):
            row.warn("player", f"makes {row.text('name')} an NPC")
        return has_player(row)
    several = row.filled("count") and row.text("count") != "1"
    if row.section:
        return row.section == "party" and not several
    if several or row.filled("group") or not likely:
        return False
    if row.has("player"):
        row.warnings.append(f"{row.place('player')} is empty, so {row.text('name')} is an NPC.")
    return not row.has("player")


def has_player(row: Row) -> bool:
    return row.filled("player") and key(row.peek("player")) not in _NO_PLAYER


def side_cell(*, character: bool) -> dict[str, str]:
    return {SIDE.field: "Party" if character else "NPC"}


def _in_party(text: str) -> bool:
    if key(text) not in _IN_PARTY:
        raise Refusal("is not Party or NPC")
    return _IN_PARTY[key(text)]
