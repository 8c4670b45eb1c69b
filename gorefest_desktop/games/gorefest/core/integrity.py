"""What a stored Gore Fest campaign must hold to."""

from collections.abc import Sequence

from gorefest_desktop.campaign.integrity.audit import Audit, Findings, at, require, usable
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.integrity.numbers import COUNT, Bounds, between, capped
from gorefest_desktop.campaign.state import MAX_PARTY
from gorefest_desktop.games.gorefest.core.traits import TOP_DURABILITY, TOP_ENERGY, hp_factor
from gorefest_desktop.games.gorefest.core.validation import MAX_POINTS, MAX_POWER, MAX_SIDES, check_theme
from gorefest_desktop.games.gorefest.model.character import Character, Cybernetic
from gorefest_desktop.games.gorefest.model.night import Award
from gorefest_desktop.games.gorefest.model.psyche import PSIONIC_POWERS, TOP_LEVEL, Psyche
from gorefest_desktop.games.gorefest.model.recipe import Recipe
from gorefest_desktop.games.gorefest.model.state import ClosedRoll, Debt, GameState, HouseRules
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, Ability, Plan, Powers, Skill, Stats
from gorefest_desktop.games.gorefest.model.steps import (
    Bidding,
    Damage,
    DueDie,
    EndedForm,
    Evasion,
    FormOffer,
    GameStep,
    Hit,
    LandHit,
    OpenRoll,
    Rewind,
    RolledDie,
    Spend,
    Target,
)
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES
from gorefest_desktop.games.gorefest.model.theme import Theme
from gorefest_desktop.structs import replace

GoreAudit = Audit[Stats, GameState, GameStep]

_SIDES = between(2, MAX_SIDES)
_POWER = between(0, MAX_POWER)
_RING = range(len(RINGS))
_MOST_HP = 3 * MAX_POINTS  # before Super Durability. New hit points can pass what an editor takes

_BOUNDS: Bounds = {
    Stats: {
        "hp": COUNT,
        "max_hp": between(1),
        "sp": COUNT,
        "max_sp": COUNT,
        "hp_factor": [hp_factor(Powers(durability=level + 1)) for level in range(TOP_DURABILITY)],
        **dict.fromkeys(ABILITY_DICE, _SIDES),
    },
    Skill: {"dice": _SIDES},
    Ability: {"level": between(1)},
    Powers: {
        "strength": _POWER,
        "speed": _POWER,
        "agility": _POWER,
        "durability": between(0, TOP_DURABILITY),
        "energy": between(0, TOP_ENERGY),
    },
    Plan: {"extra": _SIDES, "targets": between(1, 100_000)},
    Character: {"power_level": between(1), "awards": _SIDES},
    Cybernetic: {"die": _SIDES},
    Psyche: {
        "die": _SIDES,
        "awareness_dice": between(0, 999),
        **dict.fromkeys(PSIONIC_POWERS, between(0, TOP_LEVEL)),
        "body_development": COUNT,
    },
    RolledDie: {"sides": _SIDES},
    DueDie: {"sides": _SIDES},
    Target: {"ring": _RING},
    OpenRoll: {"fumble_face": between(0, len(TABLES.fumbles))},
    Hit: {"rolled": COUNT, "striking": COUNT, "ring": _RING},
    Damage: {"surcharge": COUNT},
    LandHit: {"avoided": COUNT},
    EndedForm: {"masked_hp": COUNT, "unmasked_hp": COUNT},
    Spend: {"amount": COUNT},
    Bidding: {"spender_total": COUNT, "kingpin_total": COUNT},
    HouseRules: {"hit_threshold": between(1, 200), "lethal_die": (12, 20)},
    Debt: {"amount": COUNT},
    Award: {"die": _SIDES},
    Recipe: {"party_size": between(1, MAX_PARTY), "party_sp": COUNT},
}


class GoreIntegrity(GameParts[Stats, GameState, GameStep]):
    """Habits, `meant_for`, a roll's `aimed` and damage's attacker may name people who have left, as readers expect."""

    bounds = _BOUNDS

    def stats(self, findings: Findings, place: str, stats: Stats) -> Stats:
        most = _MOST_HP * stats.hp_factor
        if max(stats.hp, stats.max_hp) > most:
            hp = capped(findings, f"{place}.hp", stats.hp, most)
            stats = replace(stats, hp=hp, max_hp=capped(findings, f"{place}.max_hp", stats.max_hp, most))
        if any(each.level > TABLES.abilities[each.id].top_level for each in stats.abilities):
            abilities = (_ability(findings, f"{place}.abilities[{n}]", each) for n, each in enumerate(stats.abilities))
            stats = replace(stats, abilities=tuple(abilities))
        if stats.body and not stats.astral:
            findings.mend(f"{place}.body", "is set for someone who is not astral", "it is dropped")
            stats = replace(stats, body="")
        return stats

    def own(self, audit: GoreAudit) -> None:
        _check_doubles(audit)

        def debt(place: str, debt: Debt) -> None:
            audit.member(f"{place}.debtor", debt.debtor)
            audit.member(f"{place}.expert", debt.expert)

        def closed(place: str, latest: ClosedRoll) -> None:
            _roll(audit, f"{place}.roll", latest.roll)
            _targets(audit, f"{place}.targets", latest.targets)

        own = audit.state.own
        audit.set_own(
            replace(
                own,
                habits=audit.habits("own.habits", own.habits),
                themes=audit.kept("own.themes", own.themes, _theme),
                debts=audit.kept("own.debts", own.debts, debt),
                spends=audit.kept("own.spends", own.spends, lambda place, each: _spend(audit, place, each), sure=True),
                latest=audit.kept_values("own.latest", own.latest, closed, sure=True),
            )
        )

    def step(self, audit: GoreAudit, place: str, step: GameStep) -> None:
        _step(audit, place, step)


def _theme(place: str, theme: Theme) -> None:
    usable(place, theme.title, lambda _: check_theme(theme))


def _ability(findings: Findings, place: str, ability: Ability) -> Ability:
    top = TABLES.abilities[ability.id].top_level
    return replace(ability, level=capped(findings, f"{place}.level", ability.level, top))


def _check_doubles(audit: GoreAudit) -> None:
    """An astral body without a real one of its own stays, as a native of the plane."""
    members = dict(audit.state.members)
    bodies: set[str] = set()

    def check(place: str, body: str) -> None:
        audit.member(place, body)
        require(not members[body].stats.body, place, "names another astral body")
        require(body not in bodies, place, "names someone who has an astral body already")
        bodies.add(body)

    for key, person in members.items():
        if person.stats.body and not audit.passes(f"{at('members', key)}.stats.body", person.stats.body, check):
            members[key] = replace(person, stats=replace(person.stats, body=""))
    audit.state = replace(audit.state, members=members)


def _step(audit: GoreAudit, place: str, step: GameStep) -> None:
    match step:
        case OpenRoll():
            _roll(audit, place, step)
        case Damage():
            require(step.hits, f"{place}.hits", "is empty")
            for number, hit in enumerate(step.hits):
                audit.member(f"{place}.hits[{number}].target", hit.target)
        case FormOffer() | Evasion():
            audit.member(f"{place}.member", step.member)
        case Bidding():
            audit.member(f"{place}.kingpin", step.kingpin)
            _spend(audit, f"{place}.spend", step.spend)
            for number, other in enumerate(step.others):
                _spend(audit, f"{place}.others[{number}]", other)


def _roll(audit: GoreAudit, place: str, roll: OpenRoll) -> None:
    audit.member(f"{place}.actor", roll.actor)
    require(roll.dice, f"{place}.dice", "is empty")
    for name, dice in (("dice", roll.dice), ("resistance", roll.resistance)):
        for number, die in enumerate(dice):
            require(1 <= die.face <= die.sides, f"{place}.{name}[{number}]", f"shows a face that no d{die.sides} has")
    _targets(audit, f"{place}.chosen", roll.chosen or ())


def _targets(audit: GoreAudit, place: str, targets: Sequence[Target]) -> None:
    for number, target in enumerate(targets):
        audit.member(f"{place}[{number}].member", target.member)


def _spend(audit: GoreAudit, place: str, spend: Spend) -> None:
    audit.member(f"{place}.member", spend.member)
    if isinstance(spend.reversal, Rewind):
        for number, step in enumerate(spend.reversal.steps):
            _step(audit, f"{place}.reversal.steps[{number}]", step)
