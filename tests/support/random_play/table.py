"""What a random move is made from: the people to hand, and one row for each action."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple


class Unfit(Exception):
    """There is nobody or nothing that this move could be about."""


class Row(NamedTuple):
    weight: float
    action: Callable
    arguments: Callable = lambda table: ()
    acts: bool = False  # its first argument is someone who does it, or a deed of theirs
    by_hand: bool = False  # the GM sets numbers or states directly
    everywhere: bool = False  # it is about the whole campaign, and not one scene

    @property
    def name(self):
        action = self.action.func if isinstance(self.action, partial) else self.action
        return f"{action.__module__.rpartition('.')[2]}.{action.__name__}"


class Table:
    """One moment of play. The dead and the absent are picked too, since the rules must refuse them."""

    def __init__(self, game, state, log, random):
        self.game, self.state, self.log, self.random = game, state, log, random
        self.here = [key for group in state.scene.combatants for key in state.combatants[group].members]

    def pick(self, things):
        things = list(things)
        if not things:
            raise Unfit
        return things[int(self.random.random() * len(things))]

    def of(self, *things):
        return self.pick(things)

    def chance(self, share=0.5):
        return self.random.random() < share

    def number(self, least, most):
        return self.random.randint(least, most)

    def one(self):
        """Mostly someone standing here."""
        if self.chance(0.05):
            return self.pick(self.state.members)
        first = self.pick(self.here)
        return first if self.state.members[first].status == "standing" else self.pick(self.here)

    def some(self, most=3):
        return list(dict.fromkeys(self.one() for _ in range(self.number(1, most))))

    def who(self, fits):
        return self.pick(key for key, member in self.state.members.items() if fits(member))

    def character(self):
        return self.state.combatants[self.pick(self.state.party)].members[0]

    def actor(self):
        """Mostly whoever has the turn."""
        acting = self.game.acting_member(self.state) if self.chance(0.8) else None
        return acting.id if acting else self.one()

    def target(self, actor):
        """Mostly an enemy."""
        foe = self.state.combatant_of(actor).side == "foe"
        tries = [self.one() for _ in range(3)]
        return next((each for each in tries if (self.state.combatant_of(each).side == "foe") != foe), tries[0])

    def group(self):
        return self.pick(self.state.scene.combatants)

    def stats(self, member_id):
        return self.state.members[member_id].stats

    def amounts(self, most=12):
        return [self.number(0, most)]

    def require(self, holds):
        if not holds:
            raise Unfit

    def room(self):
        """A small cast keeps each step quick, and makes the same few people meet in more ways."""
        self.require(len(self.state.members) < 12)

    def fresh_name(self):
        """Like no other word, so that a leak of it can be seen."""
        return f"Zq{self.state.next_id}x"
