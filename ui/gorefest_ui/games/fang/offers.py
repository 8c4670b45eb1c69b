"""What a member can be made to do from the Combatants panel and the selection menu."""

from functools import partial

from gorefest_desktop.games.fang.rules import actions, harm, rounds
from gorefest_desktop.games.fang.state import FangMember, GameState, GameStep, Stance, Stats
from gorefest_desktop.games.fang.tables import TABLES, squares
from gorefest_desktop.wording import title_of
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.action_commands import action_panel
from gorefest_ui.widgets.offers import Offer

FangDesk = Desk[Stats, GameState, GameStep]

_STANCE_TIPS: dict[Stance, str] = {
    "multiple-actions": "More actions after everyone’s first, at −1d each.",
    "full-attack": "+1d to attack, and nothing else this round.",
    "full-dodge": "Dodge +1d, rolled once, is the number to beat all round.",
}


def member_offers(desk: FangDesk, person: FangMember) -> list[Offer]:
    now = person.stats.now
    if person.status == "dead":
        return []
    offers = stance_offers(desk, person)
    if now.held:
        offers.insert(0, release_offer(desk, person))
    sneak = desk.deferred(actions.set_sneaking, person.id, not now.sneaking)
    offers.append(Offer("Sneaking", sneak, "Unseen this round: nobody defends against their attacks.", on=now.sneaking))
    paces = [
        Offer(
            f"{pace.title()}\t{squares(person.stats, pace)} squares",
            desk.deferred(actions.set_pace, person.id, pace),
            on=pace == now.pace,
        )
        for pace in TABLES.paces
    ]
    offers.append(Offer(now.pace.title(), tip="Their pace.", choices=lambda: paces))
    if now.rounds_burnt or now.drowning:
        offers.append(Offer("Rescue" if now.drowning else "Put out", desk.deferred(harm.rescue, [person.id])))
    return offers


def stance_offers(desk: FangDesk, person: FangMember) -> list[Offer]:
    if not desk.state.scene.order.round:
        return []
    return [
        Offer(
            title_of(stance),
            partial(declare, desk, person, stance),
            f"{tip} Key: {key_of(stance)}",
            on=person.stats.now.stance == stance,
        )
        for stance, tip in _STANCE_TIPS.items()
    ]


def declare(desk: FangDesk, person: FangMember, stance: Stance) -> None:
    """Asked for the stance they already have, they give it up."""
    if desk.state.members[person.id].stats.now.stance == stance:
        desk.do(rounds.declare, person.id, "")
    elif stance == "full-dodge":
        action_panel(desk).real_dice.do(actions.full_dodge, person.id)
    else:
        desk.do(rounds.declare, person.id, stance)


def release_offer(desk: FangDesk, person: FangMember) -> Offer:
    return Offer(f"{person.name[:24]} acts now", desk.deferred(rounds.release, person.id), "Their held action.")


def is_leveraged(desk: FangDesk) -> bool:
    lead = rounds.lead(desk.state)
    return lead is not None and lead.leveraged
