"""NPCs on the Astral Plane: sent up from their bodies, or native to it."""

from gorefest_desktop.campaign.staging.cast import send_troops
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.phases import ASTRAL
from gorefest_desktop.games.gorefest.core.vitals import gain_sp
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.psionics import astral_plane
from gorefest_desktop.structs import replace

_DEFAULT_DIE = 6


def natural_die(stats: Stats) -> int:
    """The psionic die for an NPC who has none: the best of their usual skill."""
    skills = traits.usable_skills(stats)
    return max(skills[0].dice, default=_DEFAULT_DIE) if skills else _DEFAULT_DIE


def send_up(move: GoreMove, member_id: str) -> None:
    """By the GM's word, with no roll and no price."""
    person = move.member(member_id)
    move.label = f"send {person.name} to the Astral Plane"
    if person.stats.psyche is None:
        move.set_stats(member_id, replace(move.stats(member_id), psyche=Psyche(natural_die(person.stats))))
        move.say(f"{person.name} is given a psionic d{natural_die(person.stats)}")
    astral_plane.arrive(move, member_id)


def add_natives(move: GoreMove, troop: Troop[Stats]) -> None:
    """Copies of a troop, with no bodies below."""
    move.label = f"put {troop.name} on the Astral Plane"
    with astral_plane.on_the_plane(move):
        send_troops(move, [troop])


def acclimatise(move: GoreMove, combatant_id: str) -> None:
    """Fit newly enlisted NPCs to the scene in focus: natives on the plane, flesh anywhere else."""
    above = move.state.scene.kind == ASTRAL
    for person in move.state.members_of(combatant_id):
        stats = person.stats
        if above:
            stats = replace(stats, psyche=stats.psyche or Psyche(natural_die(stats)), max_sp=max(1, stats.max_sp))
        if above or stats.astral:
            move.set_stats(person.id, replace(stats, astral=above, body=""))
        if above and not stats.sp:  # or they would be dead on arrival
            gain_sp(move, person.id, 1)
