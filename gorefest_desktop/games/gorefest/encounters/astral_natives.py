"""Natives of the Astral Plane, from the encounter table."""

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.gorefest.encounters.generate import bare_troop
from gorefest_desktop.games.gorefest.model.recipe import TroopKind
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.games.gorefest.psionics.astral_foes import add_natives
from gorefest_desktop.games.gorefest.psionics.astral_visions import roll_native_name
from gorefest_desktop.structs import replace


def conjure(move: GoreMove, kind: TroopKind) -> None:
    """Natives from the encounter table, for the travellers and their astral SP; with none yet, for one weak mind."""

    minds = [each for each in astral_plane.minds(move.state) if each.status == "standing"]
    travellers = [each.stats for each in minds if move.state.combatant_of(each.id).side == "party"]
    troop = bare_troop(move.dice, kind, max(1, len(travellers)), sum(stats.sp for stats in travellers))
    name, lone = roll_native_name(move.dice), len(troop.members) == 1
    members = tuple(
        replace(member, name=name if lone else f"{name} {number}") for number, member in enumerate(troop.members, 1)
    )
    add_natives(move, Troop(name if lone else f"{name} host", members))
