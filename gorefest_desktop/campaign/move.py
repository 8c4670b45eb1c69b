"""How state changes: an action is a function of a `Move`, and `perform` runs it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Generic, NamedTuple

from gorefest_desktop.campaign.cast_records import kept_in_step
from gorefest_desktop.campaign.records.changes import as_json
from gorefest_desktop.campaign.records.events import CORRECTABLE, Die, Event, EventKind
from gorefest_desktop.campaign.records.log import LineKind, LogLine
from gorefest_desktop.campaign.records.recorder import Recorder
from gorefest_desktop.campaign.results import Result
from gorefest_desktop.campaign.session_state import PartyLine, Section
from gorefest_desktop.campaign.state import Campaign, Combatant, Member, S, Scene, ShownRoll, Status, W, X
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.dice.table_dice import TableDice
from gorefest_desktop.errors import RuleRefusal
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.turns.order import Direction, Turn, TurnOrder

_SHOWN_ROLLS = 5
_UNRECORDED = nullcontext("")


class Rules(ABC, Generic[S, X, W]):
    """What the shared actions ask of a game. Each hook runs inside the move that calls it."""

    stats_type: type[S]
    direction: Direction = "descending"
    simultaneous = False  # whether one who falls on a count still takes a turn on it
    holds_turns = True  # False for a game with its own way of holding

    @abstractmethod
    def roll_turns(self, move: "Move[S, X, W]", combatant: Combatant, typed: Sequence[int]) -> list[Turn]:
        """A combatant's turns, made with `move.new_turn`. `typed` holds results from real dice, if any."""

    @abstractmethod
    def drop(self, move: "Move[S, X, W]", member_id: str) -> None:
        """Take someone out as if by damage."""

    def roll_order(self, move: "Move[S, X, W]", typed: Mapping[str, Sequence[int]]) -> list[Turn]:
        """Everyone's turns at once. A game that rolls by side overrides this."""
        return [turn for each in move.state.in_scene() for turn in self.roll_turns(move, each, typed.get(each.id, ()))]

    def lateness(self, turn: Turn) -> int:
        """Of two turns on one count, the one with more of this goes after."""
        return 0

    def rerolls_each_round(self, state: Campaign[S, X, W]) -> bool:
        return False

    def check_member(self, member: Member[S]) -> None:
        """Refuse stats that make no sense."""
        return

    def flaw(self, state: Campaign[S, X, W]) -> str:
        """The first thing that the integrity check has against a campaign, if any."""
        return ""

    def readied(self, member: Member[S]) -> Member[S]:
        """The member as it enters play."""
        return member

    def rested(self, member: Member[S]) -> Member[S]:
        """The member unhurt and with nothing spent, as the library keeps it."""
        return replace(member, status="standing", conditions=())

    def enlisted(self, move: "Move[S, X, W]", combatant_id: str) -> None:
        """NPCs have just been copied into the campaign or called from off stage, bound for the scene in focus."""
        return

    def member_edited(self, move: "Move[S, X, W]", before: Member[S]) -> None:
        """The GM changed a member's stats or status by hand."""
        return

    def member_leaving(self, move: "Move[S, X, W]", member_ids: Collection[str]) -> None:
        """These are about to be deleted: forget whatever refers to them."""
        return

    def fight_begins(self, move: "Move[S, X, W]") -> None:
        return

    def round_begins(self, move: "Move[S, X, W]") -> None:
        """Runs after any re-roll and before the round's first turn."""
        return

    def turn_begins(self, move: "Move[S, X, W]") -> None:
        return

    def turn_ending(self, move: "Move[S, X, W]") -> None:
        """A turn or interrupt is about to end, and no step holds it up."""
        return

    def values(self, member: Member[S]) -> Mapping[str, str]:
        """What the history shows of someone, before and after each event."""
        return {}

    def session(self, state: Campaign[S, X, W]) -> int:
        """The number of the game session under way, or 0."""
        return state.sessions.number if state.sessions.running else 0

    def party_line(self, member: Member[S]) -> PartyLine:
        """A character's name, role and meters, for a recap."""
        return PartyLine(member.name)

    def recap_sections(self, state: Campaign[S, X, W]) -> Sequence[Section]:
        """What the game adds to the recap of the session under way."""
        return ()

    def prize(self, award: Event) -> str:
        """What an award gave, in a recap's words. Empty for one that was not earned in play."""
        return f"+{award.amount} {award.what}" if award.amount else ""

    def roll_words(self, state: Campaign[S, X, W], roll: Event) -> str:
        """What someone did, to follow their name in a recap."""
        return roll.detail if isinstance(roll.detail, str) else ""

    def real_id(self, member: Member[S]) -> str:
        """Its own id, unless it is only someone's double."""
        return member.id

    def in_action(self, state: Campaign[S, X, W]) -> bool:
        return bool(state.scene.order.round)

    def leaving_table(self, move: "Move[S, X, W]", member_id: str) -> None:
        """A character's player has gone, and they are about to leave every ordinary scene."""
        return

    def has_acted(self, state: Campaign[S, X, W]) -> bool:
        """Whether the current turn has been used, even in part."""
        return bool(state.scene.acted)

    def turn_put_off(self, move: "Move[S, X, W]") -> None:
        """The current turn is unused and will come again, so `turn_begins` will be called for it once more."""
        return

    def joined(self, move: "Move[S, X, W]", member_id: str) -> None:
        """A new character has just been added to the party, or an absent one is back."""
        return

    def describe_step(self, state: Campaign[S, X, W], step: W) -> str:
        return step.called

    def steps_changed(self, move: "Move[S, X, W]") -> None:
        """The steps waiting in some scene have just changed."""
        return

    def step_dropped(self, move: "Move[S, X, W]", step: W) -> None:
        """A step has been taken off the stack unanswered."""
        return

    def scene_ending(self, move: "Move[S, X, W]") -> None:
        return

    def action_done(self, move: "Move[S, X, W]", before: Campaign[S, X, W]) -> None:
        """Runs last in every action that is recorded."""
        return


class Move(Generic[S, X, W]):
    """One action under way.

    `state` is a value that never changes: each change puts a new one in its place. So a name bound to `move.state`
    keeps the campaign as it was then, and `move.state` itself is always the campaign now.
    """

    __slots__ = ("dice", "label", "lines", "override", "recorder", "rules", "state")

    is_heard = True  # False where `say` keeps nothing, so that a line said on every turn need not be worded

    def __init__(
        self, rules: Rules[S, X, W], state: Campaign[S, X, W], dice: DiceSource, override: bool = False
    ) -> None:
        self.rules = rules
        self.state = state
        self.dice = dice
        self.override = override
        self.lines: list[LogLine] = []
        self.label = ""  # for the Undo menu; the first log line unless set
        self.recorder: Recorder[S, X, W] | None = None  # none for previews and trial fights, which keep no log

    def say(self, text: str, kind: LineKind = "note", app: str | None = None) -> None:
        """The line is marked with what the app has rolled since the last one, unless `app` says otherwise."""
        rolled = self.dice.report() if type(self.dice) is TableDice else ""
        line = LogLine(text, kind, rolled if app is None else app)
        if self.recorder:
            fallen = self.dice.fallen() if type(self.dice) is TableDice else ()
            line = self.recorder.written(line, [Die(*die) for die in fallen])
        self.lines.append(line)

    def happening(
        self,
        kind: EventKind,
        member: str,
        amount: int = 0,
        what: str = "",
        how: str = "",
        *,
        by: str = "",
        detail: object = None,
        says: bool = True,
        leads: bool = True,
        merit: int = 0,
    ) -> AbstractContextManager[str]:
        """Record what is done inside as one event, which the game's `Corrector` can do again. Gives its thread.

        It belongs to the next line that is said, or unless it `says` one to the line before.
        """
        if self.recorder is None:
            return _UNRECORDED
        leads = leads and kind in CORRECTABLE
        event = Event(kind, member, amount, what, how, by, as_json(detail), leads=leads, merit=merit)
        return self.recorder.happening(event, says=says)

    def following(self, thread: str = "", *, leading: bool = False) -> AbstractContextManager[str]:
        """What is done inside stands or falls with one event. Gives their thread, which is new unless given.

        With `leading`, that event is the first inside. Otherwise it lies in another step.
        """
        return self.recorder.following(thread, leading=leading) if self.recorder else _UNRECORDED

    def crediting(self, attacker: str) -> AbstractContextManager[object]:
        """Any hit inside is this member's doing."""
        return self.recorder.crediting(attacker) if self.recorder else _UNRECORDED

    def say_roll(self, member_id: str, merit: int, words: str, text: str, app: str | None = None) -> None:
        """Tell of a check. For a recap, `merit` ranks it among the game's others and `words` follow the name."""
        with self.happening("roll", member_id, detail=words, merit=merit):
            self.say(text, "roll", app)

    def warn(self, text: str) -> None:
        self.say(text, "warning")

    def forbid(self, reason: str) -> None:
        """Refuse by the rules, unless the GM overrides, which the log records."""
        if not self.override:
            raise RuleRefusal(reason)
        self.say(f"GM override: {reason}", "override")

    def show_roll(self, member_id: str, text: str) -> None:
        """Put a roll on the player display, unless it is secret. `text` must name nobody."""
        state = self.state
        if not (state.secret_rolls or (member_id and state.combatant_of(member_id).hidden)):
            self.state = replace(
                self.state, shown_rolls=(*state.shown_rolls, ShownRoll(member_id, text))[-_SHOWN_ROLLS:]
            )

    def new_id(self) -> str:
        number = self.state.next_id
        self.state = replace(self.state, next_id=number + 1)
        return str(number)

    def new_turn(self, owner: str, count: int, *, member: str = "", tag: str = "", note: str = "") -> Turn:
        return Turn(self.new_id(), owner, count, member, tag, note)

    @property
    def own(self) -> X:
        return self.state.own

    @own.setter
    def own(self, own: X) -> None:
        self.state = replace(self.state, own=own)

    def member(self, member_id: str) -> Member[S]:
        return self.state.members[member_id]

    def stats(self, member_id: str) -> S:
        return self.state.members[member_id].stats

    def put_member(self, member: Member[S]) -> None:
        state = self.state
        self.state = replace(state, members={**state.members, member.id: member})

    def put_members(self, members: Iterable[Member[S]]) -> None:
        """Each change copies the table of members, so many are best made at once."""
        self.state = replace(self.state, members={**self.state.members, **{each.id: each for each in members}})

    def set_stats(self, member_id: str, stats: S) -> None:
        self.put_member(replace(self.state.members[member_id], stats=stats))

    def set_status(self, member_id: str, status: Status) -> None:
        self.put_member(replace(self.state.members[member_id], status=status))

    def put_combatant(self, combatant: Combatant) -> None:
        self.state = replace(self.state, combatants={**self.state.combatants, combatant.id: combatant})

    def put_scene(self, scene: Scene[W]) -> None:
        state = self.state
        self.state = replace(state, scenes={**state.scenes, scene.id: scene})

    def remove_scene(self, scene_id: str) -> None:
        self.state = replace(self.state, scenes=without_keys(self.state.scenes, (scene_id,)))

    @contextmanager
    def within(self, scene_id: str) -> Iterator[None]:
        """Give another scene the focus for a moment, so that actions apply there."""
        focus = self.state.focus
        self.state = replace(self.state, focus=scene_id)
        yield
        self.state = replace(self.state, focus=focus)

    def set_results(self, results: tuple[Result, ...]) -> None:
        self.put_scene(replace(self.state.scene, results=results))

    def set_order(self, order: TurnOrder) -> None:
        self.put_scene(replace(self.state.scene, order=order))

    def fell(self, member_id: str, status: Status = "dead") -> None:
        """Strike someone down. Where ties are simultaneous, they still take a turn that is on the current count."""
        member = self.state.members[member_id]
        scene = self.state.scene
        # An interrupt is no tie.
        now = scene.order.current_turn if self.rules.simultaneous and not scene.order.interrupts else None
        tied = {turn.owner for turn in scene.order.turns if turn.count == now.count} if now else set()
        # With others of the group still standing it is a tie too: their pool shrinks only from the next count.
        tie = member.group in tied and (len(tied) > 1 or len(self.state.standing(member.group)) > 1)
        if tie and member.status == "standing":
            self.put_scene(replace(scene, just_fallen=scene.just_fallen | {member_id}))
        elif member.status == "standing" and member_id in scene.just_fallen:  # got up, and has fallen again
            self.put_scene(replace(scene, just_fallen=scene.just_fallen - {member_id}))
        self.set_status(member_id, status)


class Performed(NamedTuple, Generic[S, X, W]):
    state: Campaign[S, X, W]
    lines: list[LogLine]
    label: str


def perform(
    rules: Rules[S, X, W],
    state: Campaign[S, X, W],
    action: Callable[[Move[S, X, W]], object],
    dice: DiceSource,
    override: bool = False,
    *,
    record: bool = True,
) -> Performed[S, X, W]:
    """The new state and what happened. `state` itself is never touched."""
    table = TableDice(dice)
    move = Move(rules, state, table, override)
    move.recorder = Recorder(move, rules.values, rules.session) if record else None
    action(move)
    if move.recorder:
        rules.action_done(move, state)
        move.recorder.finish()
    if move.lines and (rolled := table.report()):
        last = move.lines[-1]
        move.lines[-1] = replace(last, app=", ".join(filter(None, (last.app, rolled))))
    told = next((line.text for line in move.lines if line.kind not in ("warning", "override")), "change")
    return Performed(kept_in_step(state, move.state), move.lines, move.label or told)
