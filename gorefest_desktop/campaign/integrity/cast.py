"""The cast, the prepared troops that stand for its members, and the last scene's leftovers."""

from gorefest_desktop.campaign.cast_records import in_step
from gorefest_desktop.campaign.integrity.audit import Audit, at, quoted, require
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.integrity.people import sound_name
from gorefest_desktop.campaign.integrity.troops import sound_troops
from gorefest_desktop.campaign.state import Encounter, S, Troop, W, X
from gorefest_desktop.structs import replace


def check_cast(audit: Audit[S, X, W], parts: GameParts[S, X, W]) -> None:
    """An appearance's scene may have ended. A troop's copy of someone is simply made again from them."""

    def npc(place: str, member_id: str) -> None:
        audit.member(place, member_id)
        require(audit.state.combatant_of(member_id).side != "party", place, "is one of the party")

    cast = audit.kept_keys("cast", audit.state.cast, npc)

    def linked(place: str, encounter: Encounter[S]) -> Encounter[S]:
        seen: set[str] = set()

        def check(place: str, troop: Troop[S]) -> None:
            require(troop.cast in cast, place, f"names {quoted(troop.cast)}, who is not in the cast")
            require(len(troop.members) == 1, place, "is set for a group")
            require(troop.cast not in seen, place, "names someone who is in that encounter already")
            seen.add(troop.cast)

        troops = (
            each if not each.cast or audit.passes(f"{place}.troops[{n}].cast", each, check) else replace(each, cast="")
            for n, each in enumerate(encounter.troops)
        )
        return replace(encounter, troops=tuple(troops))

    prepared = tuple([linked(at("prepared", n), each) for n, each in enumerate(audit.state.prepared)])
    if leftovers := audit.state.leftovers:
        troops = tuple(replace(t, cast="") for t in sound_troops(audit, parts, "leftovers.troops", leftovers.troops))
        leftovers = replace(leftovers, name=sound_name(audit, "leftovers.name", leftovers.name), troops=troops)
    audit.state = in_step(replace(audit.state, cast=cast, prepared=prepared, leftovers=leftovers))
