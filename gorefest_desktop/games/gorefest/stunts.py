"""Things SP buy outside an action roll: immediate actions, Ghosting, underlings and hunches."""

from msgspec.structs import replace

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.roster import enlist
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.dice.source import total
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest import pending, traits
from gorefest_desktop.games.gorefest.groups import give_action, next_to_act
from gorefest_desktop.games.gorefest.state import HouseRules, Person, Play, State
from gorefest_desktop.games.gorefest.stats import Skill, Stats
from gorefest_desktop.games.gorefest.steps import Dismiss
from gorefest_desktop.games.gorefest.tables import TABLES, Throw, UnderlingKind
from gorefest_desktop.games.gorefest.vitals import pay
from gorefest_desktop.turns import order as orders
from gorefest_desktop.wording import counted

IMMEDIATE_PRICE = 1
BLOCK_PRICE = 2
HUNCH_PRICE = 1
UNDERLING_HP = Throw(2, 6)


def immediate_action(move: Play, member_id: str) -> None:
    person = move.state.members[member_id]
    order = move.state.scene.order
    if person.status != "standing":
        move.forbid(f"{person.name} is in no state to act.")
    if order.last_interrupter == member_id:
        move.forbid(f"{person.name} must wait for the next turn, or for someone else’s immediate action.")
    move.say(f"{person.name} pays {IMMEDIATE_PRICE} SP for an immediate action")
    before = pending.checkpoint(move.state)
    if order.current:
        initiative.interrupt(move, member_id)
        give_action(move)
    pay(move, member_id, IMMEDIATE_PRICE, "An immediate action", before)


def blocker(state: State) -> Person | None:
    """Who could block the immediate action under way: whoever's turn it broke into."""
    order = state.scene.order
    turn = order.current_turn
    if turn is None or not order.interrupts or order.interrupts[-1].owner == turn.owner:
        return None
    person = state.members.get(turn.member) or next_to_act(state, turn.owner)
    if person and person.stats.sp < BLOCK_PRICE and not turn.member:
        return next((each for each in state.standing(turn.owner) if each.stats.sp >= BLOCK_PRICE), person)
    return person


def block(move: Play) -> None:
    person = blocker(move.state)
    if person is None:
        raise Refusal("There is no immediate action to block.")
    order = move.state.scene.order
    move.say(f"{person.name} pays {BLOCK_PRICE} SP to block {initiative.turn_name(move.state, order.interrupts[-1])}")
    before = pending.checkpoint(move.state)
    while pending.top(move.state):
        pending.pop(move)
    move.set_order(orders.resumed(order))
    pay(move, person.id, BLOCK_PRICE, "Blocking", before)


def ghost(move: Play, member_id: str) -> None:
    """Vanish until the scene or phase changes, escaping any hit not yet answered."""
    person = traits.holder(move.state, member_id, "ghosting")
    if person.status != "standing":
        raise Refusal(f"{person.name} cannot ghost now.")
    price = traits.ghosting_price(person.stats)
    move.say(f"{person.name} pays {price} SP and ghosts")
    move.update_member(member_id, status="away")
    before = replace(pending.checkpoint(move.state), reappear=True)
    pending.forget(move, {member_id}, for_good=False)
    pay(move, member_id, price, "Ghosting", before)


def hunch(move: Play, member_id: str) -> None:
    person = traits.holder(move.state, member_id, "hunch")
    move.say(f"{person.name} pays {HUNCH_PRICE} SP for a hunch: the GM answers one question truthfully")
    pay(move, member_id, HUNCH_PRICE, "A hunch")


def underling_throw(house: HouseRules, kind: UnderlingKind, spent: int) -> Throw:
    if house.more_heavies and (kind, spent) == ("heavies", 6):
        return Throw(4, 6)
    return TABLES.underlings[kind].numbers[spent - 1]


def call_underlings(move: Play, member_id: str, kind: UnderlingKind, spent: int) -> None:
    """The rolled group joins the scene on its leader's side."""
    person = traits.holder(move.state, member_id, "command-underlings")
    throw = underling_throw(move.state.own.house, kind, spent)
    if not throw.number:
        raise Refusal(f"{spent} SP buys no {kind.title()}.")
    count = throw.rolled(move.dice)
    rules = TABLES.underlings[kind]
    skills = (Skill(rules.one, (rules.skill,)),)
    members = []
    for number in range(1, count + 1):
        hp = total(move.dice, *UNDERLING_HP)
        members.append(Member("", f"{rules.one} {number}", Stats(hp, hp, 0, 0, skills=skills)))
    rolled = f" ({throw})" if throw.sides > 1 else ""
    move.say(f"{person.name} pays {spent} SP: {counted(count, rules.one, kind.title())}{rolled}", "roll")
    leader = move.state.combatant_of(member_id)
    troop = Troop(kind.title(), tuple(members), hidden=leader.hidden)
    group = enlist(move, troop, "foe" if leader.side == "foe" else "ally", leader=member_id)
    pay(move, member_id, spent, "Command Underlings", Dismiss(group))
