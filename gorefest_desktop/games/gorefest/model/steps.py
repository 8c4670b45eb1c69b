"""What play can wait for, and how the spend just made could be taken back."""

from operator import attrgetter
from typing import Literal

from msgspec import Struct

from gorefest_desktop.campaign.state import Step
from gorefest_desktop.games.gorefest.model.stats import BlastSize, Column, DamageKind, Plan, Powers
from gorefest_desktop.turns.order import Interrupt

Answer = Literal["take", "reduce", "negate"]

_SOURCE = attrgetter("source")


class RolledDie(Struct, frozen=True, array_like=True):
    sides: int
    face: int
    label: str = ""
    by_app: bool = False


class DueDie(Struct, frozen=True):
    """A real die that has joined a roll, and whose face has yet to be called."""

    sides: int
    label: str
    resisting: bool = False
    luck: int = 0  # 1 or -1 for Punk's Luck, whose die shifts the percentage and does not join the pool


class Target(Struct, frozen=True):
    member: str
    ring: int = 0  # of an explosion: epicentre, main blast, splash


class _Interruptible(Step, frozen=True):
    """An immediate action can cut in on any step."""

    interruptible = True


class OpenRoll(_Interruptible, frozen=True, tag="roll"):
    """Dice on the table. More may join until it is closed."""

    called = "an open roll"

    actor: str
    plan: Plan
    dice: tuple[RolledDie, ...]
    aimed: tuple[str, ...] = ()  # preferred targets, best first
    resistance: tuple[RolledDie, ...] = ()
    luck: tuple[int, ...] = ()  # percentage shifts; on a simple action each one flips the result
    chosen: tuple[Target, ...] | None = None  # who is hit, once the GM overrules the suggestion
    backfire: bool = False  # an attacker takes the damage of a coloured cell
    real: bool = False  # the table threw the pool, so the app waits for the table's dice in what follows
    unrolled: tuple[RolledDie, ...] = ()  # the rest of a pool of which only some faces were called
    due: tuple[DueDie, ...] = ()
    fumble_face: int = 0  # the fumble table's die, if that was called too
    luck_by_app: bool = False
    is_check: bool = False  # it uses no turn


class Hit(Struct, frozen=True):
    target: str
    kind: DamageKind
    rolled: int
    striking: int = 0  # added by Expert Striking
    on_weak_spot: bool = False
    ring: int = 0
    source: Literal["table", "app", "due"] = "table"  # who rolled it; a due hit has no amount yet
    thread: str = ""  # in the history, once something has followed from it

    @property
    def amount(self) -> int:
        return self.rolled + self.striking


class Damage(_Interruptible, frozen=True, tag="damage"):
    """Hits whose targets have yet to take, reduce or negate them."""

    called = "unanswered damage"

    attacker: str  # empty for fiat and self-inflicted damage
    hits: tuple[Hit, ...]
    surcharge: int = 0  # added to both prices by Bounty Hunter
    cause: str = ""  # of self-inflicted damage
    blast: BlastSize | None = None  # of an explosion whose size is known
    direct: bool = False  # dealt with no action roll, so its attacker is only a guess

    @property
    def is_due(self) -> bool:
        return "due" in map(_SOURCE, self.hits)


class Evasion(_Interruptible, frozen=True, tag="evasion"):
    """An immediate action, paid for, to dodge or take cover from the damage beneath this step."""

    called = "a dodge"

    member: str
    difficulty: Column


class FormOffer(_Interruptible, frozen=True, tag="form-offer"):
    """A fight began while this Mask was transformed: keep the form?"""

    called = "a Mask’s form"

    member: str


class Rewind(Struct, frozen=True, tag="rewind"):
    """The scene's steps and interrupts from before the spend."""

    steps: tuple["GameStep", ...]
    interrupts: tuple[Interrupt, ...]
    reappear: bool = False  # it was Ghosting


class LandHit(Struct, frozen=True, tag="land-hit"):
    attacker: str
    avoided: int
    drained: bool  # Life Draining has had its due from this hit


class Dismiss(Struct, frozen=True, tag="dismiss"):
    combatant: str


class Revert(Struct, frozen=True, tag="revert"):
    pass


Reversal = Rewind | LandHit | Dismiss | Revert


class EndedForm(Struct, frozen=True):
    powers: Powers
    masked_hp: int  # just before it ended
    unmasked_hp: int  # just after


class Spend(Struct, frozen=True):
    """SP just paid, which an Expert may still cover or a Kingpin cancel."""

    member: str
    amount: int
    reason: str
    reversal: Reversal | None = None
    scene: str = ""  # where it was paid; its reversal makes sense only there
    lender: str = ""
    ended_form: EndedForm | None = None  # the form that paying this ended
    thread: str = ""  # in the history
    final: bool = False  # it cannot be cancelled


class Bidding(_Interruptible, frozen=True, tag="bidding"):
    """A Kingpin has outbid a spend, and its maker may raise. Both totals are already paid."""

    called = "a bidding war"

    spend: Spend
    kingpin: str
    spender_total: int
    kingpin_total: int
    others: tuple[Spend, ...] = ()  # made along with it, and open again afterwards


GameStep = OpenRoll | Damage | Evasion | FormOffer | Bidding
