"""What becomes of the NPCs in the scene in focus, as it ends."""

from collections.abc import Sequence

from gorefest_desktop.campaign.cast_records import cast_members
from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.staging import cast
from gorefest_desktop.campaign.state import Campaign, Encounter, Member, S, Troop, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import MAX_NAME
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted

_MOST_NAMED = 8  # more survivors than this are a crowd, whatever their names


def keep_survivors(move: Move[S, X, W], leaving: Sequence[str]) -> None:
    """Of the combatants `leaving`, survivors with names join the cast. The rest replace the last scene's leftovers."""
    scene = move.state.scene
    if named := _named_survivors(move.state, leaving):
        cast.adopt(move, named)
    for member_id, appearances in move.state.cast.items():
        if move.member(member_id).group in scene.combatants or any(each.scene == scene.id for each in appearances):
            cast.note_appearance(move, member_id, scene)
    troops: list[Troop[S]] = []
    for combatant_id in leaving:
        if alive := _survivors(move.state, combatant_id):
            standing = tuple(replace(each, id="", group="", status="standing") for each in alive)
            troops.append(replace(move.state.troop(combatant_id), members=standing))
    if troops:
        leftovers = Encounter(f"Left from {scene.title}"[:MAX_NAME], tuple(troops))
        move.state = replace(move.state, leftovers=leftovers)
        move.say(f"Left over, in the Cast panel: {counted(sum(len(each.members) for each in troops), 'survivor')}")


def take_leftovers(move: Move[S, X, W]) -> Encounter[S]:
    leftovers = move.state.leftovers
    if leftovers is None:
        raise Refusal("Nobody is left over from an earlier scene.")
    move.label = "let the leftovers go"
    move.state = replace(move.state, leftovers=None)
    return leftovers


def recall_leftovers(move: Move[S, X, W]) -> None:
    cast.send_troops(move, take_leftovers(move).troops)
    move.label = "bring back the leftovers"


def prepare_leftovers(move: Move[S, X, W]) -> None:
    move.label = f"prepare {save_encounter(move, take_leftovers(move)).name}"


def _survivors(state: Campaign[S, X, W], combatant_id: str) -> list[Member[S]]:
    """Those not of the cast. Followers go back where they came from."""
    if state.combatants[combatant_id].leader:
        return []
    return [each for each in state.members_of(combatant_id) if each.status != "dead" and each.id not in state.cast]


def _named_survivors(state: Campaign[S, X, W], leaving: Sequence[str]) -> list[str]:
    """A name that the cast has already, such as a second "Guard", is a job and not a person."""
    taken = {each.name for each in cast_members(state)}
    named = [
        each.id
        for key in leaving
        for each in _survivors(state, key)
        if cast.has_a_name(each) and each.name not in taken
    ]
    if len(named) > _MOST_NAMED:  # a boss is not lost among a squad's call signs
        named = [each for each in named if len(state.combatant_of(each).members) == 1]
    return named if len(named) <= _MOST_NAMED else []
