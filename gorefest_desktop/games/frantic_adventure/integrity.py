"""What a stored Frantic Adventure campaign must hold to."""

from collections.abc import Mapping
from functools import partial

from gorefest_desktop.campaign.integrity.audit import Audit, Findings, at, require, usable
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.integrity.numbers import COUNT, Bounds, between
from gorefest_desktop.games.frantic_adventure.state import (
    ATTRIBUTES,
    MAX_HITS,
    MAX_RATING,
    MAX_SHOTS,
    MAX_SPEED,
    ROLLED,
    Blow,
    Deed,
    FranticMember,
    GameState,
    GameStep,
    Knack,
    Latest,
    Stats,
    Take,
    Weapon,
)
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, find_weapon
from gorefest_desktop.structs import replace

FranticAudit = Audit[Stats, GameState, GameStep]

_SPEED = between(0, MAX_SPEED)

_BOUNDS: Bounds = {
    Stats: {
        **dict.fromkeys(ROLLED, between(1, MAX_RATING)),
        **dict.fromkeys(("lost", "wounds", "spent"), COUNT),
        "hits": between(1, MAX_HITS),
        "speed": _SPEED,
    },
    Knack: {"bonus": between(-MAX_RATING, MAX_RATING)},
    Weapon: {"dice": between(1, MAX_SHOTS), "short": COUNT, "long": COUNT, "actions": COUNT},
    Deed: {"hindrances": COUNT, "speed": _SPEED, "safe_speed": _SPEED},
    Blow: {"count": between(1, 9999)},
    Take: {"round": between(1)},
}


class FranticIntegrity(GameParts[Stats, GameState, GameStep]):
    bounds = _BOUNDS

    def stats(self, findings: Findings, place: str, stats: Stats) -> Stats:
        stats = replace(
            stats,
            skills=findings.kept(f"{place}.skills", stats.skills, _skill),
            lost=findings.kept_keys(f"{place}.lost", stats.lost, _attribute),
        )
        held = partial(usable, read=partial(find_weapon, stats))
        if stats.weapon and not findings.passes(f"{place}.weapon", stats.weapon, held):
            stats = replace(stats, weapon="")
        return stats

    def own(self, audit: FranticAudit) -> None:
        """Without these records, all that is lost is a Cut or a re-roll of what has already been played."""

        def take(place: str, take: Take) -> None:
            self._as_they_were(audit, f"{place}.before", take.before)

        def reroll(place: str, latest: Latest) -> None:
            self._as_they_were(audit, f"{place}.before", latest.before)
            for number, blow in enumerate(latest.waiting):
                self.step(audit, f"{place}.waiting[{number}]", blow)
            if latest.deed:
                _deed(audit, f"{place}.deed", latest.deed)
            else:
                require(latest.waiting, f"{place}.waiting", "is empty")

        own = audit.state.own
        latest = own.latest if own.latest and audit.passes("own.latest", own.latest, reroll, sure=True) else None
        audit.set_own(replace(own, takes=audit.kept("own.takes", own.takes, take, sure=True), latest=latest))

    def step(self, audit: FranticAudit, place: str, step: Blow) -> None:
        audit.member(f"{place}.target", step.target)
        if step.attacker or step.stage == "counter":
            audit.member(f"{place}.attacker", step.attacker)

    def _as_they_were(self, audit: FranticAudit, place: str, people: Mapping[str, FranticMember]) -> None:
        for key, person in people.items():
            audit.member(at(place, key), key)
            self.stats(Findings(salvaging=False), f"{at(place, key)}.stats", person.stats)


def _skill(place: str, skill: str) -> None:
    require(skill in SKILLS, place, "is no special skill")


def _attribute(place: str, attribute: str) -> None:
    require(attribute in ATTRIBUTES, place, "is no attribute")


def _deed(audit: FranticAudit, place: str, deed: Deed) -> None:
    require(deed.actors, f"{place}.actors", "is empty")
    require(deed.attribute or deed.kind != "test", f"{place}.attribute", "is missing")
    audit.members(f"{place}.actors", deed.actors)
    audit.members(f"{place}.targets", deed.targets)
