"""What a stored Strike Rank campaign must hold to."""

from gorefest_desktop.campaign.integrity.audit import Audit, Findings, usable
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.integrity.numbers import COUNT, Bounds, between, capped
from gorefest_desktop.dice.notation import parse
from gorefest_desktop.games.common import MAX_AMOUNT, Rating
from gorefest_desktop.games.strike_rank.state import (
    HARMS,
    MAX_ACTIONS,
    MAX_LOOKS,
    MAX_RATING,
    STATS,
    Exchange,
    GameState,
    GameStep,
    HouseRules,
    Moment,
    Plan,
    Stats,
    Tally,
    Test,
    Weapon,
    Wound,
    Wounds,
)
from gorefest_desktop.structs import replace

RankAudit = Audit[Stats, GameState, GameStep]

_RATING = between(0, MAX_RATING)
_AMOUNT = between(0, MAX_AMOUNT)
_MODIFIER = between(-999, 999)

_BOUNDS: Bounds = {
    Stats: {
        "max_life": between(1, MAX_AMOUNT),
        "actions": between(1, MAX_ACTIONS),
        "mana": between(-MAX_AMOUNT),
        "attractiveness": between(-MAX_LOOKS, MAX_LOOKS),
        **dict.fromkeys((*STATS, "reflexes"), _RATING),
        **dict.fromkeys(("max_mana", "experience"), _AMOUNT),
        **dict.fromkeys(("move", "luck"), COUNT),
    },
    Rating: {"value": _RATING},
    Wounds: dict.fromkeys(HARMS, _AMOUNT),
    Tally: {"attacks": COUNT, "defences": COUNT, "lucky_round": COUNT, "aim": _RATING},
    Moment: {"insight": _RATING, "days_rested": COUNT},
    Plan: {"modifier": _MODIFIER, "defence_modifier": _MODIFIER},
    Test: {"first": between(1, 10), "second": between(0, 10), "second_sides": between(0, 10)},
    Wound: {"amount": COUNT},
    HouseRules: {"ambush_penalty": _RATING},
}


class RankIntegrity(GameParts[Stats, GameState, GameStep]):
    bounds = _BOUNDS

    def stats(self, findings: Findings, place: str, stats: Stats) -> Stats:
        return replace(
            stats,
            mana=capped(findings, f"{place}.mana", stats.mana, stats.max_mana),
            weapons=findings.kept(f"{place}.weapons", stats.weapons, _weapon),
        )

    def own(self, audit: RankAudit) -> None:
        def exchange(place: str, latest: Exchange) -> None:
            audit.member(f"{place}.test.member", latest.test.member)
            if latest.defence:
                audit.member(f"{place}.defence.member", latest.defence.member)
            if latest.target or latest.weapon:
                audit.member(f"{place}.target", latest.target)

        def habit(place: str, plan: Plan) -> None:
            if plan.weapon:
                _weapon(f"{place}.weapon", plan.weapon)

        own = audit.state.own
        audit.set_own(
            replace(
                own,
                latest=audit.kept_values("own.latest", own.latest, exchange, sure=True),
                fresh=audit.kept_keys("own.fresh", own.fresh, audit.member, sure=True),
                habits=audit.kept_values("own.habits", audit.habits("own.habits", own.habits), habit, sure=True),
                aims=audit.habits("own.aims", own.aims),
            )
        )

    def step(self, audit: RankAudit, place: str, step: GameStep) -> None:
        audit.member(f"{place}.attacker", step.attacker)
        audit.member(f"{place}.target", step.target)
        _weapon(f"{place}.weapon", step.weapon)


def _weapon(place: str, weapon: Weapon) -> None:
    usable(f"{place}.damage", weapon.damage, parse)
