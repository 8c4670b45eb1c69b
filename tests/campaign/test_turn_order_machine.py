"""Under any mix of joins, deaths, edits, interrupts and undo, no turn is skipped or taken twice."""

from contextlib import suppress

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.stunts import immediate_action
from tests.support.fight import Fight, npc

PICK = st.integers(0, 50)


def pick(options, number):
    options = list(options)
    return options[number % len(options)]


class TurnOrderMachine(RuleBasedStateMachine):
    """Keeps its own books: `played` holds this round's turns, `excused` those with a reason not to be played."""

    @initialize(sizes=st.lists(st.integers(1, 5), min_size=1, max_size=4))
    def start(self, sizes):
        self.fight = Fight(*(npc(f"G{n}x", count=size, sp=99, speed=4) for n, size in enumerate(sizes))).start()
        self.played, self.excused = {self.order.current}, set()
        self.past, self.future = [], []

    @property
    def order(self):
        return self.fight.state.scene.order

    def books(self):
        return self.fight.state, set(self.played), set(self.excused)

    def act(self, action, *args, moves_on=False):
        books, before = self.books(), self.order
        with suppress(Refusal):
            self.fight.do(action, *args)
        if self.fight.state is books[0]:
            return
        self.past.append(books)
        self.future.clear()
        after = self.order
        if (after.round, after.current) == (before.round, before.current):
            self.excuse_latecomers(before, after)
            return
        assert moves_on, "only Next turn, or removing whoever has the turn, may move the turn"
        # Whoever was passed over must have had nobody standing.
        ids = [turn.id for turn in before.turns]
        reached = ids.index(after.current) if after.round == before.round and after.current else len(ids)
        for turn in before.turns[:reached]:
            if turn.id not in self.played | self.excused:
                assert turn.owner not in self.fight.state.combatants or not self.fight.state.standing(turn.owner)
                self.excused.add(turn.id)
        if after.round != before.round:
            assert after.round == before.round + 1
            earlier = after.turns[: [turn.id for turn in after.turns].index(after.current)]
            assert not any(self.fight.state.standing(turn.owner) for turn in earlier)
            self.played, self.excused = set(), {turn.id for turn in earlier}
        if after.current:
            assert after.current not in self.played, "a turn was taken twice"
            self.played.add(after.current)

    def excuse_latecomers(self, before, after):
        now = after.current_turn
        for turn in after.turns:
            old = before.find(turn.id)
            if now and (old is None or (old.count != turn.count and old.first_round > before.round)):
                (self.excused.add if turn.count > now.count else self.excused.discard)(turn.id)

    @rule(times=st.integers(1, 4))
    def next_turn(self, times):
        for _ in range(times):
            self.act(initiative.next_turn, moves_on=not self.order.interrupts)

    @rule(size=st.integers(1, 5))
    def join(self, size):
        self.act(members.enlist, npc("Late", count=size, sp=99, speed=4))

    @precondition(lambda self: self.fight.state.members)
    @rule(who=PICK, what=st.sampled_from(["die", "flee", "stand", "interrupt"]))
    def befall(self, who, what):
        member = pick(self.fight.state.members, who)
        actions = {
            "die": (members.drop, [member]),
            "flee": (members.set_status, [member], "fled"),
            "stand": (members.set_status, [member], "standing"),
            "interrupt": (immediate_action.cut_in, member),
        }
        self.act(*actions[what])

    @precondition(lambda self: self.fight.state.members)
    @rule(who=PICK)
    def split(self, who):
        """Splitting buys no turn: whoever leaves a group that has had its turns waits for the next round."""
        member, before = pick(self.fight.state.members.values(), who), self.order
        spent = all(turn.id in before.taken for turn in before.turns if turn.owner == member.group)
        self.act(regrouping.split_group, [member.id])
        if spent:
            fresh = [turn for turn in self.order.turns if before.find(turn.id) is None]
            assert not any(map(self.order.is_due, fresh))
            self.excused.update(turn.id for turn in fresh)

    @rule()
    def block(self):
        self.act(immediate_action.block)

    @precondition(lambda self: self.fight.state.combatants)
    @rule(who=PICK)
    def remove(self, who):
        group, now = pick(self.fight.state.combatants, who), self.order.current_turn
        self.act(members.remove_from_fight, group, moves_on=now is not None and now.owner == group)

    @precondition(lambda self: self.fight.state.combatants)
    @rule(first=PICK, second=PICK)
    def merge(self, first, second):
        self.act(regrouping.merge_groups, [pick(self.fight.state.combatants, each) for each in (first, second)])

    @precondition(lambda self: self.order.turns)
    @rule(which=PICK, count=st.integers(0, 5))
    def edit_count(self, which, count):
        """Lowering the count of whoever has the turn puts that turn off, and has a test of its own."""
        if (turn := pick(self.order.turns, which)).id != self.order.current or count >= turn.count:
            self.act(initiative.set_count, turn.id, count)

    @precondition(lambda self: self.past)
    @rule()
    def undo(self):
        self.travel(self.past, self.future, self.fight.history.undo)

    @precondition(lambda self: self.future)
    @rule()
    def redo(self):
        self.travel(self.future, self.past, self.fight.history.redo)

    def travel(self, source, other, step):
        other.append(self.books())
        state, self.played, self.excused = source.pop()
        step()
        assert self.fight.state == state


TestTurnOrder = TurnOrderMachine.TestCase
TestTurnOrder.settings = settings(max_examples=100, stateful_step_count=50)
