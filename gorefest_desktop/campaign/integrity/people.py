"""Members, the combatants that they make up, and the party. No mend here deletes a person."""

from gorefest_desktop.campaign.integrity.audit import Audit, Findings, Unsound, at, quoted, require
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.integrity.ids import fresh_id
from gorefest_desktop.campaign.pictures import FILE_NAME
from gorefest_desktop.campaign.state import MAX_GROUP, MAX_PARTY, Combatant, Member, S, W, X
from gorefest_desktop.names import MAX_NAME
from gorefest_desktop.structs import replace

_LONGEST_NAME = MAX_NAME + 50  # a group that splits off gains a number


def check_people(audit: Audit[S, X, W], parts: GameParts[S, X, W]) -> None:
    members = {key: sound_member(audit, parts, at("members", key), each) for key, each in audit.state.members.items()}
    audit.state = replace(audit.state, members=members)
    _check_groups(audit)
    _place_members(audit)
    _check_party(audit)


def sound_member(findings: Findings, parts: GameParts[S, X, W], place: str, member: Member[S]) -> Member[S]:
    name = sound_name(findings, f"{place}.name", member.name)
    stats = parts.stats(findings, f"{place}.stats", member.stats)
    if member.portrait and not FILE_NAME.fullmatch(member.portrait):
        findings.mend(f"{place}.portrait", "does not name a stored picture", "it is dropped")
        member = replace(member, portrait="")
    return member if name is member.name and stats is member.stats else replace(member, name=name, stats=stats)


def sound_name(findings: Findings, place: str, name: str) -> str:
    if not name.strip():
        findings.mend(place, "is blank", "it is now “Unnamed”")
        return "Unnamed"
    if len(name) > _LONGEST_NAME:
        findings.mend(place, f"has more than {MAX_NAME} characters", "it is cut short")
        return name.strip()[:MAX_NAME]
    return name


def distinct_combatants(audit: Audit[S, X, W], place: str, combatant_ids: tuple[str, ...]) -> tuple[str, ...]:
    known = audit.kept(place, combatant_ids, audit.combatant)
    distinct = tuple(dict.fromkeys(known))
    if distinct != known:
        # The repeat may stand where someone else should.
        audit.mend(place, "lists a combatant twice", "the repeat is dropped")
    return distinct


def _check_groups(audit: Audit[S, X, W]) -> None:
    """Each member is listed at most once: by the combatant that it names, if that is among those that list it."""
    state = audit.state
    claimed = {
        member_id
        for combatant in state.combatants.values()
        for member_id in combatant.members
        if member_id in state.members and state.members[member_id].group == combatant.id
    }
    listed: set[str] = set()

    def sound(place: str, combatant: Combatant) -> Combatant:
        def check(place: str, member_id: str) -> None:
            audit.member(place, member_id)
            if member_id in listed or (member_id in claimed and state.members[member_id].group != combatant.id):
                raise Unsound(place, f"names {quoted(member_id)}, who is listed elsewhere too")
            listed.add(member_id)

        members = audit.kept(f"{place}.members", combatant.members, check)
        require(len(members) <= MAX_GROUP, f"{place}.members", f"has more than {MAX_GROUP:,} members")
        follows = combatant.leader and audit.passes(f"{place}.leader", combatant.leader, audit.member, sure=True)
        name = sound_name(audit, f"{place}.name", combatant.name)
        return replace(combatant, name=name, members=members, leader=combatant.leader if follows else "")

    combatants = {key: sound(at("combatants", key), each) for key, each in state.combatants.items()}
    audit.state = replace(state, combatants=combatants)


def _place_members(audit: Audit[S, X, W]) -> None:
    """Each member names the combatant that lists it, and no combatant is empty."""
    members, combatants = dict(audit.state.members), dict(audit.state.combatants)
    homes = {member_id: key for key, each in combatants.items() for member_id in each.members}
    for key, member in members.items():
        home = homes.get(key)
        if home == member.group:
            continue
        place = f"{at('members', key)}.group"
        problem = f"is {quoted(member.group)}" if member.group else "is missing"
        if home is not None:
            problem += f", though {at('combatants', home)} lists that member"
            audit.mend(place, problem, f"it is now {quoted(home)}", sure=not member.group)
        else:
            audit.mend(place, f"{problem}, and no combatant lists that member", f"{member.name} is put back in play")
            home = member.group or fresh_id(audit)
            group = combatants.get(home) or _stand_in(audit, home, member.name)
            combatants[home] = replace(group, members=(*group.members, key))
        members[key] = replace(member, group=home)

    def peopled(place: str, combatant: Combatant) -> None:
        require(combatant.members, f"{place}.members", "is empty")

    audit.state = replace(audit.state, members=members, combatants=audit.kept_values("combatants", combatants, peopled))


def _stand_in(audit: Audit[S, X, W], combatant_id: str, name: str) -> Combatant:
    """For a combatant that is lost. An NPC in no scene could never be reached, so it joins the one in focus."""
    state = audit.state
    if combatant_id in state.party:
        return Combatant(combatant_id, name, "party", ())
    scene = state.scenes.get(state.focus)
    if scene and all(combatant_id not in each.combatants for each in state.scenes.values()):
        joined = replace(scene, combatants=(*scene.combatants, combatant_id))
        audit.state = replace(state, scenes={**state.scenes, scene.id: joined})
    return Combatant(combatant_id, name, "foe", (), hidden=True)


def _check_party(audit: Audit[S, X, W]) -> None:
    combatants = dict(audit.state.combatants)

    def alone(place: str, combatant_id: str) -> None:
        require(len(combatants[combatant_id].members) == 1, place, "names a group, not one character")

    party = audit.kept("party", distinct_combatants(audit, "party", audit.state.party), alone)
    # A special scene can hold a character's double, who is on the party's side and not of it.
    placed = {*party, *(each for scene in audit.state.scenes.values() if scene.kind for each in scene.combatants)}
    for key, stray in combatants.items():
        if stray.side == "party" and key not in placed:
            lone = len(stray.members) == 1
            remedy = f"{stray.name} is now {'in it' if lone else 'an ally'}"
            audit.mend("party", f"leaves out {at('combatants', key)}, whose side it is", remedy)
            if lone:
                party = (*party, key)
            else:
                combatants[key] = replace(stray, side="ally")
    require(len(party) <= MAX_PARTY, "party", f"has more than {MAX_PARTY} characters")
    for key in party:
        if combatants[key].side != "party":
            problem = f"is {quoted(combatants[key].side)} for one of the party"
            audit.mend(f"{at('combatants', key)}.side", problem, 'it is now "party"')
            combatants[key] = replace(combatants[key], side="party")
    audit.state = replace(audit.state, party=party, combatants=combatants)
