"""Those who are not in play: prepared encounters, and troops bound for the library."""

from gorefest_desktop.campaign.integrity.audit import Audit, Findings, at, require
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.integrity.ids import fresh_id
from gorefest_desktop.campaign.integrity.people import sound_member, sound_name
from gorefest_desktop.campaign.state import MAX_GROUP, Encounter, S, Troop, W, X
from gorefest_desktop.structs import replace


def sound_troops(
    findings: Findings, parts: GameParts[S, X, W], place: str, troops: tuple[Troop[S], ...]
) -> tuple[Troop[S], ...]:
    def sound(place: str, troop: Troop[S]) -> Troop[S]:
        require(len(troop.members) <= MAX_GROUP, f"{place}.members", f"has more than {MAX_GROUP:,} members")
        members = [sound_member(findings, parts, f"{place}.members[{n}]", each) for n, each in enumerate(troop.members)]
        return replace(troop, name=sound_name(findings, f"{place}.name", troop.name), members=tuple(members))

    def peopled(place: str, troop: Troop[S]) -> None:
        require(troop.members, f"{place}.members", "is empty")

    return findings.kept(place, [sound(at(place, n), each) for n, each in enumerate(troops)], peopled)


def check_prepared(audit: Audit[S, X, W], parts: GameParts[S, X, W]) -> None:
    """Nothing in play needs these ids, so one that repeats can safely be replaced."""
    encounter_ids = {"", *audit.state.pages}  # the outline holds both

    def unique(place: str, old: str, taken: set[str]) -> str:
        if old in taken:
            audit.mend(f"{place}.id", "is used twice" if old else "is missing", "it has a new one", sure=True)
            old = fresh_id(audit)
        taken.add(old)
        return old

    def sound(place: str, encounter: Encounter[S]) -> Encounter[S]:
        troop_ids, member_ids, troops = {""}, {""}, []
        for number, troop in enumerate(sound_troops(audit, parts, f"{place}.troops", encounter.troops)):
            where = f"{place}.troops[{number}]"
            members = [
                replace(each, id=unique(f"{where}.members[{n}]", each.id, member_ids))
                for n, each in enumerate(troop.members)
            ]
            troops.append(replace(troop, id=unique(where, troop.id, troop_ids), members=tuple(members)))
        name = sound_name(audit, f"{place}.name", encounter.name)
        return replace(encounter, name=name, troops=tuple(troops), id=unique(place, encounter.id, encounter_ids))

    prepared = tuple([sound(at("prepared", n), each) for n, each in enumerate(audit.state.prepared)])
    audit.state = replace(audit.state, prepared=prepared)
