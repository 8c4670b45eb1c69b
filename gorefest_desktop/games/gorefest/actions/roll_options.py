"""What can be chosen while a roll lies open."""

from collections.abc import Iterator, Sequence

from gorefest_desktop.campaign.options import ACCEPT, Call, Option
from gorefest_desktop.games.gorefest.actions import rolling, spending_awards
from gorefest_desktop.games.gorefest.actions.option_ids import Listers, OptionId, paid, placings
from gorefest_desktop.games.gorefest.core.traits import real_self
from gorefest_desktop.games.gorefest.model.state import GoreOption, State
from gorefest_desktop.games.gorefest.model.stats import DICE
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.games.gorefest.psionics import awareness
from gorefest_desktop.games.gorefest.psionics.psionic_actions import award_obstacle
from gorefest_desktop.games.gorefest.psionics.psionic_rules import AWARENESS_DIE
from gorefest_desktop.games.gorefest.resolution import open_rolls, outcome
from gorefest_desktop.games.gorefest.resolution.action_table import is_simple
from gorefest_desktop.games.gorefest.resolution.plans import is_explosion
from gorefest_desktop.games.gorefest.resolution.targets import candidates, targets_hit
from gorefest_desktop.games.gorefest.stunts import punks_luck, rerolls
from gorefest_desktop.wording import dice_text

_MOST_COUNTS = 60
_CLOSE = Call(rolling.close_roll)


def _confirm(state: State, roll: OpenRoll, _selection: Sequence[str]) -> list[GoreOption]:
    if roll.due:
        return [Option(ACCEPT, f"Roll the {dice_text(die.sides for die in roll.due)}", Call(open_rolls.roll_due_dice))]
    hits = roll.plan.kind == "attack" and outcome.read(state, roll).success if roll.chosen is None else roll.chosen
    return [Option(ACCEPT, "Roll damage" if hits and not roll.real else "Confirm", _CLOSE)]


def _award_dice(state: State, roll: OpenRoll, _selection: Sequence[str]) -> Iterator[GoreOption]:
    tip = "A player’s award die may join until the roll is confirmed."
    holders = state.characters(present_only=True)
    for person in sorted(holders, key=lambda each: each.id != real_self(state, roll.actor).id):
        for die in sorted(set(person.stats.character.awards)) if person.stats.character else ():
            resisting = spending_awards.helps_defence(state, roll, person.id)
            untrained = bool(award_obstacle(state, roll, resisting=resisting))
            yield Option(
                OptionId.AWARD_DIE,
                f"{person.name[:24]}’s d{die} for {spending_awards.helped(state, roll, resisting=resisting)}",
                Call(spending_awards.spend_award, person.id, die),
                person.id,
                tip=tip,
                terms="needs Psychic Training" if untrained else "its holder is dead" * (person.status == "dead"),
                menu="Award die",
                barred=untrained or spending_awards.is_for_a_foe(state, roll, resisting=resisting),
                takes_dice=True,
            )


def _extra_dice(state: State, roll: OpenRoll, _selection: Sequence[str]) -> Iterator[GoreOption]:
    for resisting in (False, True) if roll.resistance else (False,):
        for die in DICE:
            label = f"d{die} to the resistance" if resisting else f"d{die}"
            yield Option(
                OptionId.EXTRA_DIE,
                label,
                Call(open_rolls.add_die, die, resisting=resisting),
                menu="Add a die",
                takes_dice=True,
            )


def _awareness_dice(state: State, roll: OpenRoll, _selection: Sequence[str]) -> Iterator[GoreOption]:
    for resisting in (False, True):
        for person in awareness.holders(state, roll, resisting=resisting):
            left = person.stats.psyche.awareness_dice if person.stats.psyche else 0
            yield Option(
                OptionId.AWARENESS_DIE,
                f"{person.name[:20]}: Awareness d{AWARENESS_DIE}{' to resist' if resisting else ''}",
                Call(awareness.spend_die, person.id, resisting=resisting),
                person.id,
                tip=f"{left} left in this game session. Needs no Psychic Training.",
                takes_dice=True,
            )


def _luck(state: State, roll: OpenRoll, selection: Sequence[str]) -> Iterator[GoreOption]:
    price, tip, simple = PRICES.punks_luck, "Punk’s Luck: d10×10% either way.", is_simple(roll.plan)
    for lucky in punks_luck.luck_holders(state, (*selection, roll.actor)):
        name, up = lucky.name[:20], Call(punks_luck.use_luck, lucky.id, 1)
        yield paid(
            OptionId.LUCK_UP, f"{name}: {'flips it' if simple else 'luck up'}", up, lucky, price, tip, rolls=True
        )
        if not simple:
            down = Call(punks_luck.use_luck, lucky.id, -1)
            yield paid(OptionId.LUCK_DOWN, f"{name}: luck down", down, lucky, price, tip, rolls=True)


def _reroll(state: State, roll: OpenRoll, _selection: Sequence[str]) -> Iterator[GoreOption]:
    if state.own.house.rerolls:
        yield paid(
            OptionId.REROLL, "Re-roll", Call(rerolls.reroll), state.members[roll.actor], PRICES.reroll, rolls=True
        )


def _backfire(state: State, roll: OpenRoll, _selection: Sequence[str]) -> Iterator[GoreOption]:
    if open_rolls.can_backfire(state, roll):
        switch, tip = Call(open_rolls.set_backfire, not roll.backfire), "The actor takes the coloured cell’s damage."
        yield Option(OptionId.BACKFIRE, "It backfires", switch, tip=tip, on=roll.backfire)


def _hit_counts(state: State, roll: OpenRoll, _selection: Sequence[str]) -> Iterator[GoreOption]:
    if roll.plan.kind == "attack":
        now = len(targets_hit(state, roll, outcome.read(state, roll)))
        most = len(candidates(state, roll.actor, roll.aimed, min(max(now, 2 * roll.plan.targets) + 3, _MOST_COUNTS)))
        for count in range(most + 1):
            change = Call(open_rolls.set_hit_count, count)
            yield Option(OptionId.HIT_COUNT, f"{count} hit", change, menu="How many are hit", on=count == now)


def _placings(state: State, roll: OpenRoll, selection: Sequence[str]) -> Iterator[GoreOption]:
    if roll.plan.kind == "attack":
        blast = roll.plan.blast if is_explosion(roll.plan) else None
        hit = targets_hit(state, roll, outcome.read(state, roll)) if selection else ()
        yield from placings(blast, open_rolls.place, selection, roll.actor, (each.member for each in hit))


ON_A_ROLL: Listers[OpenRoll] = {
    ACCEPT: _confirm,
    OptionId.AWARD_DIE: _award_dice,
    OptionId.EXTRA_DIE: _extra_dice,
    OptionId.AWARENESS_DIE: _awareness_dice,
    OptionId.LUCK_UP: _luck,
    OptionId.LUCK_DOWN: _luck,
    OptionId.REROLL: _reroll,
    OptionId.BACKFIRE: _backfire,
    OptionId.HIT_COUNT: _hit_counts,
    OptionId.PLACE: _placings,
}
