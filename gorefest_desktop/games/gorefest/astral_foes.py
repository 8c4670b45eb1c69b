"""NPCs on the Astral Plane: sent up from their bodies, or native to it."""

from msgspec.structs import replace

from gorefest_desktop.campaign import roster
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.gorefest import astral, traits
from gorefest_desktop.games.gorefest.astral_visions import roll_native_name
from gorefest_desktop.games.gorefest.phases import ASTRAL
from gorefest_desktop.games.gorefest.psyche import Psyche
from gorefest_desktop.games.gorefest.recipe import TroopKind
from gorefest_desktop.games.gorefest.state import Play
from gorefest_desktop.games.gorefest.stats import Stats

_DEFAULT_DIE = 6


def natural_die(stats: Stats) -> int:
    """The psionic die for an NPC who has none: the best of their usual skill."""
    skills = traits.usable_skills(stats)
    return max(skills[0].dice, default=_DEFAULT_DIE) if skills else _DEFAULT_DIE


def send_up(move: Play, member_id: str) -> None:
    """By the GM's word, with no roll and no price."""
    person = move.state.members[member_id]
    move.label = f"send {person.name} to the Astral Plane"
    if person.stats.psyche is None:
        move.update_stats(member_id, psyche=Psyche(natural_die(person.stats)))
        move.say(f"{person.name} is given a psionic d{natural_die(person.stats)}")
    astral.arrive(move, member_id)


def add_natives(move: Play, troop: Troop[Stats]) -> None:
    """Copies of a troop, with no bodies below."""
    move.label = f"put {troop.name} on the Astral Plane"
    with astral.on_the_plane(move):
        roster.enlist(move, troop)


def conjure(move: Play, kind: TroopKind) -> None:
    """Natives from the encounter table, for the travellers and their astral SP; with none yet, for one weak mind."""
    # Imported here to keep the generator's tables out of start-up.
    from gorefest_desktop.games.gorefest.encounters.generate import generate_troop

    minds = [each for each in astral.minds(move.state) if each.status == "standing"]
    travellers = [each.stats for each in minds if move.state.combatant_of(each.id).side == "party"]
    troop = generate_troop(move.dice, kind, max(1, len(travellers)), sum(stats.sp for stats in travellers))
    name, lone = roll_native_name(move.dice), len(troop.members) == 1
    members = tuple(
        replace(member, name=name if lone else f"{name} {number}", notes="")
        for number, member in enumerate(troop.members, 1)
    )
    add_natives(move, Troop(name if lone else f"{name} host", members))


def acclimatise(move: Play, combatant_id: str) -> None:
    """Fit newly enlisted NPCs to the scene in focus: natives on the plane, flesh anywhere else."""
    above = move.state.scene.kind == ASTRAL
    for person in move.state.members_of(combatant_id):
        stats = person.stats
        if above:
            # With no SP they would be dead on arrival.
            psyche, sp = stats.psyche or Psyche(natural_die(stats)), max(1, stats.sp)
            stats = replace(stats, psyche=psyche, sp=sp, max_sp=max(1, stats.max_sp))
        if above or stats.astral:
            move.update_member(person.id, stats=replace(stats, astral=above, body=""))
