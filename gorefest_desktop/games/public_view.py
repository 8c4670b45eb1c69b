"""Exactly what the players may see. The player display is handed this and nothing else.

Nothing a GM writes freely is here, bar names: no notes, conditions, scene title or campaign name.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.campaign.initiative import can_act, turn_name
from gorefest_desktop.campaign.members import STATUS_TEXT
from gorefest_desktop.campaign.state import Campaign, Combatant, Member, S, Side, W, X
from gorefest_desktop.games.content import Meter
from gorefest_desktop.games.game import Game
from gorefest_desktop.turns.order import Interrupt, Turn

_HEALTH_WORDS = ((1.0, "unhurt"), (0.5, "hurt"), (0.25, "badly hurt"), (0.0, "barely standing"))


class PublicTurn(NamedTuple):
    name: str
    side: Side
    initiative: str  # empty where turns are ordered by hand
    current: bool
    done: bool


class PublicCharacter(NamedTuple):
    name: str
    meters: tuple[Meter, ...]
    badges: tuple[str, ...]
    status: str  # empty while standing


class PublicNpc(NamedTuple):
    name: str
    side: Side
    state: str
    standing: bool


class PublicRoll(NamedTuple):
    name: str
    text: str


class PublicView(NamedTuple):
    round: int = 0
    now: str = ""
    interrupting: bool = False
    next: str = ""
    turns: tuple[PublicTurn, ...] = ()
    party: tuple[PublicCharacter, ...] = ()
    npcs: tuple[PublicNpc, ...] = ()
    rolls: tuple[PublicRoll, ...] = ()  # newest first


def public_view(game: Game[S, X, W], state: Campaign[S, X, W]) -> PublicView:
    order = state.scene.order
    turns = [turn for turn in order.turns if _shown(state, turn) and (turn.id == order.current or can_act(state, turn))]
    current = _seeming_turn(state, turns)
    interrupt = next((each for each in reversed(order.interrupts) if _shown(state, each)), None)
    acting = interrupt or current
    here = [each for each in state.in_scene() if not each.hidden]
    party = [each for each in map(state.combatants.__getitem__, state.party) if not (each.absent or each.hidden)]
    party += [each for each in here if each.side == "party" and each.id not in state.party]
    return PublicView(
        round=order.round,
        now=_turn_name(state, acting) if acting else "",
        interrupting=interrupt is not None,
        next=_turn_name(state, current) if interrupt and current else _next_name(game, state, turns, current),
        turns=tuple(
            PublicTurn(
                _turn_name(state, turn),
                state.combatants[turn.owner].side,
                "" if order.direction == "manual" else str(turn.count),
                current=turn is current,
                done=turn is not current and not order.is_due(turn),
            )
            for turn in turns
        ),
        party=tuple(_character(game, each, member) for each in party for member in state.members_of(each.id)),
        npcs=tuple(_npc(game, state, each) for each in here if each.side != "party"),
        rolls=_rolls(state),
    )


def _shown(state: Campaign[S, X, W], turn: Turn | Interrupt) -> bool:
    member = state.members.get(turn.member)  # who may since have been split off into a hidden group
    return not (state.combatants[turn.owner].hidden or (member and state.combatants[member.group].hidden))


def _turn_name(state: Campaign[S, X, W], turn: Turn | Interrupt) -> str:
    member = state.members.get(turn.member)
    return state.combatants[member.group if member else turn.owner].alias or turn_name(state, turn)


def _seeming_turn(state: Campaign[S, X, W], shown: Sequence[Turn]) -> Turn | None:
    """During a hidden turn the marker stays where it was: a gap would give the lurker away."""
    order = state.scene.order
    if not order.current:
        return None
    begun = [turn for turn in shown if turn.id in order.taken]
    current = [turn for turn in shown if turn.id == order.current]
    return next(iter((*current, *reversed(begun), *filter(order.is_due, shown))), None)


def _next_name(game: Game[S, X, W], state: Campaign[S, X, W], shown: Sequence[Turn], current: Turn | None) -> str:
    if current is None:
        return ""
    due = [turn for turn in shown if turn is not current and state.scene.order.is_due(turn)]
    if not due and game.rerolls_each_round(state):
        return "a new round"
    return _turn_name(state, (due or shown)[0])


def _character(game: Game[S, X, W], combatant: Combatant, member: Member[S]) -> PublicCharacter:
    status = "" if member.status == "standing" else STATUS_TEXT[member.status]
    return PublicCharacter(combatant.alias or member.name, game.meters(member), game.public_badges(member), status)


def _npc(game: Game[S, X, W], state: Campaign[S, X, W], combatant: Combatant) -> PublicNpc:
    size, standing = len(combatant.members), state.standing(combatant.id)
    if size > 1:
        rough = f"{len(standing):,} of {size:,} standing"
    elif standing:
        health = game.meters(standing[0])[0]
        share = max(0, health.value / health.maximum) if health.maximum > 0 else 1
        rough = next(word for least, word in _HEALTH_WORDS if share >= least)
    else:
        rough = STATUS_TEXT[state.members[combatant.members[0]].status]
    return PublicNpc(combatant.alias or combatant.name, combatant.side, rough, bool(standing))


def _rolls(state: Campaign[S, X, W]) -> tuple[PublicRoll, ...]:
    """Names are looked up now, so hiding or renaming someone reaches the rolls they have already made."""
    rolls = []
    for roll in reversed(state.shown_rolls):
        if not roll.member:
            rolls.append(PublicRoll("", roll.text))
        elif roll.member in state.members and not (combatant := state.combatant_of(roll.member)).hidden:
            rolls.append(PublicRoll(combatant.alias or state.members[roll.member].name, roll.text))
    return tuple(rolls)
