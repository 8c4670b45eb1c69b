"""Exactly what the players may see. The player display is handed this, its moments, and nothing else.

Nothing a GM writes freely is here, bar names and a handout: no notes, conditions, scene title or campaign name.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gorefest_desktop.campaign.initiative import can_act
from gorefest_desktop.campaign.montage import round_the_table
from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.campaign.session_state import Montage
from gorefest_desktop.campaign.state import Campaign, Combatant, Handout, Member, S, W, X
from gorefest_desktop.games.content import Meter
from gorefest_desktop.games.game import Game
from gorefest_desktop.games.public.chase import PublicStop, public_chase
from gorefest_desktop.games.public.persona import Persona, alias_of, group_persona, is_hidden, persona
from gorefest_desktop.turns.order import Interrupt, Turn

_HEALTH_WORDS = ((1.0, "unhurt"), (0.5, "hurt"), (0.25, "badly hurt"), (0.0, "barely standing"))


class PublicTurn(NamedTuple):
    who: Persona
    initiative: str  # empty where turns are ordered by hand
    current: bool
    done: bool


class PublicCharacter(NamedTuple):
    who: Persona
    meters: tuple[Meter, ...]
    badges: tuple[str, ...]
    status: str  # empty while standing
    dead: bool
    other_half: Meter | None = None  # a traveller's health on the plane that is not in focus


class PublicNpc(NamedTuple):
    who: Persona
    state: str
    standing: int
    size: int


class PublicRoll(NamedTuple):
    who: Persona | None
    text: str


class PublicView(NamedTuple):
    round: int = 0
    now: Persona | None = None
    interrupting: bool = False
    next: Persona | None = None  # nobody, where a new round is rolled for next
    turns: tuple[PublicTurn, ...] = ()
    party: tuple[PublicCharacter, ...] = ()
    npcs: tuple[PublicNpc, ...] = ()
    rolls: tuple[PublicRoll, ...] = ()  # newest first
    chase: tuple[PublicStop, ...] = ()
    scene_kind: str = ""
    handout: Handout | None = None
    montage: Montage | None = None  # then `now` and `next` say whose image it is


def public_view(game: Game[S, X, W], state: Campaign[S, X, W]) -> PublicView:
    order = state.scene.order
    turns = [turn for turn in order.turns if _shown(state, turn) and (turn.id == order.current or can_act(state, turn))]
    current = _seeming_turn(state, turns)
    interrupt = next((each for each in reversed(order.interrupts) if _shown(state, each)), None)
    acting = interrupt or current
    coming = current if interrupt else _next_turn(game, state, turns, current)
    view = PublicView(
        round=order.round,
        now=_whose(game, state, acting) if acting else None,
        interrupting=interrupt is not None,
        next=_whose(game, state, coming) if coming else None,
        turns=tuple(
            PublicTurn(
                _whose(game, state, turn),
                "" if order.direction == "manual" else str(turn.count),
                current=turn is current,
                done=turn is not current and not order.is_due(turn),
            )
            for turn in turns
        ),
        party=_party(game, state),
        npcs=tuple(_npc(game, state, each) for each in state.in_scene() if each.side != "party" and not each.hidden),
        rolls=_rolls(game, state),
        chase=public_chase(game, state, acting.owner if acting else ""),
        scene_kind=state.scene.kind,
        handout=state.handout,
    )
    if (montage := state.sessions.montage) and (people := round_the_table(state)):
        now, after = (persona(game, state, each.id) for each in (people[0], people[1 % len(people)]))
        return view._replace(now=now, next=after, interrupting=False, turns=(), rolls=(), montage=montage)
    return view


def _shown(state: Campaign[S, X, W], turn: Turn | Interrupt) -> bool:
    member = state.members.get(turn.member)  # who may since have been split off into a hidden group
    return not (state.combatants[turn.owner].hidden or (member and state.combatants[member.group].hidden))


def _whose(game: Game[S, X, W], state: Campaign[S, X, W], turn: Turn | Interrupt) -> Persona:
    return persona(game, state, turn.member) if turn.member in state.members else group_persona(game, state, turn.owner)


def _seeming_turn(state: Campaign[S, X, W], shown: Sequence[Turn]) -> Turn | None:
    """During a hidden turn the marker stays where it was: a gap would give the lurker away."""
    order = state.scene.order
    if not order.current:
        return None
    begun = [turn for turn in shown if turn.id in order.taken]
    current = [turn for turn in shown if turn.id == order.current]
    return next(iter((*current, *reversed(begun), *filter(order.is_due, shown))), None)


def _next_turn(
    game: Game[S, X, W], state: Campaign[S, X, W], shown: Sequence[Turn], current: Turn | None
) -> Turn | None:
    order = state.scene.order
    due = [turn for turn in shown if turn is not current and order.is_due(turn)]
    if current is None or (not due and game.rerolls_each_round(state)):
        return None
    return min(due, key=lambda turn: turn.id in order.held, default=shown[0])


def _party(game: Game[S, X, W], state: Campaign[S, X, W]) -> tuple[PublicCharacter, ...]:
    """A traveller is one character, however many bodies they have."""
    people = [each for each in state.characters(present_only=True) if not is_hidden(state, each.id)]
    listed = {each.id for each in people}
    friends = (
        each for each in state.in_scene() if each.side == "party" and not (each.hidden or each.id in state.party)
    )
    people += [each for group in friends for each in state.members_of(group.id) if game.body_of(each) not in listed]
    return tuple(_character(game, state, each) for each in people)


def _character(game: Game[S, X, W], state: Campaign[S, X, W], member: Member[S]) -> PublicCharacter:
    status = "" if member.status == "standing" else STATUS_TEXT[member.status]
    badges = () if alias_of(game, state, member.id) else game.public_badges(member)
    who, dead = persona(game, state, member.id), member.status == "dead"
    double = game.double(state, member)
    if double is None or is_hidden(state, double.id):
        if not (status or state.scene.kind or member.group in state.scene.combatants):
            status = "Elsewhere"
        return PublicCharacter(who, game.meters(member), badges, status, dead)
    above = double.group in state.scene.combatants
    near, far = (double, member) if above else (member, double)
    other_half = game.meters(far)[0]._replace(label="Body" if above else "Astral")
    return PublicCharacter(
        who._replace(astral=above), game.meters(near), badges, "" if above else status, dead, other_half
    )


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
    return PublicNpc(group_persona(game, state, combatant.id), rough, len(standing), size)


def _rolls(game: Game[S, X, W], state: Campaign[S, X, W]) -> tuple[PublicRoll, ...]:
    """Names are looked up now, so hiding or renaming someone reaches the rolls they have already made."""
    return tuple(
        PublicRoll(persona(game, state, roll.member) if roll.member else None, roll.text)
        for roll in reversed(state.shown_rolls)
        if not (roll.member and is_hidden(state, roll.member))
    )
