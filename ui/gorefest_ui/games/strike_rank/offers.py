"""What a member can spend, from the Combatants panel and the selection menu."""

from functools import partial

from gorefest_desktop.games.common import rating_of
from gorefest_desktop.games.strike_rank.profile import wound_text
from gorefest_desktop.games.strike_rank.rules import harm, points, ranks
from gorefest_desktop.games.strike_rank.rules.options import halving
from gorefest_desktop.games.strike_rank.state import STATS, GameState, GameStep, RankMember, Stats, fresh_wounds
from gorefest_desktop.games.strike_rank.tables import SKILLS, TABLES
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.games.common.option_offers import option_offer
from gorefest_ui.widgets.offers import Offer

RankDesk = Desk[Stats, GameState, GameStep]


def member_offers(desk: RankDesk, person: RankMember) -> list[Offer]:
    stats = person.stats
    offers = []
    if stats.luck:
        offers.append(Offer(f"Luck {stats.luck}", tip="Spend a point.", choices=partial(_luck, desk, person)))
    if stats.experience or person.group in desk.state.party:
        offers.append(
            Offer(f"XP {stats.experience}", tip="Raise a skill or a stat.", choices=partial(_raises, desk, person))
        )
    if stats.now.bleeding:
        offers.append(Offer("Bleeds for an hour", desk.deferred(harm.bleed, [person.id]), "d10 Life Points."))
    if desk.state.scene.order.round:
        offers += move_offers(desk, person)
        left = max(0, stats.actions - stats.now.round.defences)
        offers.append(Offer(f"Defences {left} of {stats.actions}", tip="Left this round."))
    if wounds := wound_text(stats):
        offers.append(Offer(wounds, tip="Life Points lost, by type."))
    return offers


def move_offers(desk: RankDesk, person: RankMember) -> list[Offer]:
    if person.status != "standing" or ranks.move_barred(desk.state, person):
        return []
    tip = f"Free, and only on their first rank. Key: {key_of('free-move')}"
    return [Offer(f"Move {person.stats.move or ''}".strip(), desk.deferred(ranks.take_move, person.id), tip)]


def _halving(desk: RankDesk, person: RankMember) -> Offer:
    return option_offer(desk, halving(desk.state, person), lambda option: desk.do(option.call))


def _luck(desk: RankDesk, person: RankMember) -> list[Offer]:
    now, healing = person.stats.now, points.lucky_healing(desk.state.own.house, person.stats)
    boost = desk.deferred(points.boost, person.id)
    return [
        Offer(f"+{TABLES.luck_bonus} to the next roll", boost, on=now.lucky_roll),
        Offer(
            f"+{TABLES.luck_bonus} to the next damage",
            desk.deferred(points.boost, person.id, damage=True),
            on=now.lucky_damage,
        ),
        Offer(f"Heal {healing} Life", desk.deferred(points.heal_by_luck, person.id) if healing else None),
        *([_halving(desk, person)] if person.id in fresh_wounds(desk.state) else []),
    ]


def _raises(desk: RankDesk, person: RankMember) -> list[Offer]:
    stats = person.stats

    def skill(name: str) -> Offer:
        text = f"{name} to {rating_of(stats.skills, name) + 1}\t{points.skill_cost(stats, name)} XP"
        return Offer(text, desk.deferred(points.raise_skill, person.id, name))

    def learn(name: str) -> None:
        desk.apply(lambda move: points.raise_skill(move, person.id, name))

    new = [skill(name) for name in SKILLS if rating_of(stats.skills, name, -1) < 0]
    new.append(Offer("Another…", lambda: TextDialog(desk, "Learn a skill", "Skill", learn).open()))
    primary = [
        Offer(
            f"{stat.title()} to {getattr(stats, stat) + 1}\t{points.stat_cost(stats, stat)} XP",
            desk.deferred(points.raise_stat, person.id, stat),
        )
        for stat in STATS
    ]
    known = [skill(each.name) for each in stats.skills]
    return [*known, Offer("A new skill", choices=lambda: new), Offer("A stat", choices=lambda: primary)]
