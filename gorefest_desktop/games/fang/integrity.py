"""What a stored Fang campaign must hold to."""

from gorefest_desktop.campaign.integrity.audit import Audit, Findings, require
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.integrity.numbers import COUNT, Bounds, between, capped
from gorefest_desktop.games.common import MAX_AMOUNT, Rating
from gorefest_desktop.games.fang.rules import reading
from gorefest_desktop.games.fang.state import (
    ATTRIBUTES,
    DIFFICULTIES,
    MAX_DICE,
    MAX_DIFFICULTY,
    MAX_POOL,
    Challenge,
    GameState,
    GameStep,
    Hazard,
    Hazards,
    HouseRules,
    Moment,
    Plan,
    Stats,
    Throw,
    Weapon,
)
from gorefest_desktop.games.fang.tables import TABLES, WEAPON_SKILLS
from gorefest_desktop.structs import replace
from gorefest_desktop.turns.order import Turn

FangAudit = Audit[Stats, GameState, GameStep]

_DICE = between(0, MAX_DICE)
_FACE = between(1, 6)

_BOUNDS: Bounds = {
    Stats: {
        "hp": COUNT,
        "max_hp": between(1, MAX_AMOUNT),
        **dict.fromkeys(ATTRIBUTES, between(1, MAX_DICE)),
        **dict.fromkeys(("armour", "initiative", "maneuverability", "fire_control"), _DICE),
        **dict.fromkeys(("move", "cinema_points", "first_aid_kits", "emergency_kits"), COUNT),
    },
    Rating: {"value": _DICE},
    Weapon: {"damage": _DICE, "multiplier": between(0, MAX_AMOUNT)},
    Moment: {"dodge": COUNT, "rounds_run": COUNT, "rounds_burnt": between(0, MAX_AMOUNT)},
    Plan: {"bonus": between(-MAX_POOL, MAX_POOL), "difficulty": between(0, MAX_DIFFICULTY)},
    Throw: {"size": between(1, 2 * MAX_POOL), "plain": _FACE, "wild": _FACE, "cinema": _FACE, "called": COUNT},
    Hazard: {"dice": between(0, TABLES.fire_dice * MAX_AMOUNT)},
    HouseRules: {**dict.fromkeys(DIFFICULTIES[:-1], between(1, TABLES.complex)), "hasty_sneak": _DICE},
}


class FangIntegrity(GameParts[Stats, GameState, GameStep]):
    bounds = _BOUNDS

    def stats(self, findings: Findings, place: str, stats: Stats) -> Stats:
        return replace(
            stats,
            hp=capped(findings, f"{place}.hp", stats.hp, stats.max_hp),
            weapons=findings.kept(f"{place}.weapons", stats.weapons, _weapon),
        )

    def turn(self, place: str, turn: Turn) -> None:
        lost = turn.tag or "0"
        require(len(lost) < 4 and lost.isdecimal(), f"{place}.tag", "is not a number of dice")

    def own(self, audit: FangAudit) -> None:
        own = audit.state.own
        latest = audit.kept_values("own.latest", own.latest, lambda place, each: _roll(audit, place, each), sure=True)
        habits, aims = audit.habits("own.habits", own.habits), audit.habits("own.aims", own.aims)
        audit.set_own(replace(own, latest=latest, habits=habits, aims=aims))

    def step(self, audit: FangAudit, place: str, step: GameStep) -> None:
        if isinstance(step, Hazards):
            for number, hazard in enumerate(step.due):
                audit.member(f"{place}.due[{number}].member", hazard.member)
        else:
            _roll(audit, f"{place}.challenge", step.challenge)
            follows = reading.follow_up(audit.state, step.challenge)
            require(follows, f"{place}.challenge", "is a roll that leaves nothing to wait for")


def _weapon(place: str, weapon: Weapon) -> None:
    require(weapon.skill in WEAPON_SKILLS, f"{place}.skill", "is no weapon skill")


def _roll(audit: FangAudit, place: str, challenge: Challenge) -> None:
    audit.member(f"{place}.throw.member", challenge.throw.member)
    if challenge.defence:
        audit.member(f"{place}.defence.member", challenge.defence.member)
    if challenge.target or challenge.plan.mode != "check":
        audit.member(f"{place}.target", challenge.target)
