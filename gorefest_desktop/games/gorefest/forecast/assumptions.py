"""What the forecast takes for granted, as settings and in words."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from gorefest_desktop.games.gorefest.model.stats import Column
from gorefest_desktop.wording import counted, title_of

MAX_TARGETS = 20
MAX_AWARDS = 10
MAX_ROUNDS = 100
MAX_TURNS = 5000

Spending = Literal["never", "sparingly", "normally", "freely"]
Targets = Annotated[int, Meta(ge=1, le=MAX_TARGETS)]


class Assumptions(Struct, frozen=True):
    party_targets: Targets = 2
    foe_targets: Targets = 2
    difficulty: Column = "challenging"
    spending: Spending = "normally"
    # The last two shape a prepared encounter only: a fight in progress is taken as it stands.
    awards: Annotated[int, Meta(ge=0, le=MAX_AWARDS)] | None = 2  # d10s each; None for those they hold
    rested: bool = False


class Thrift(NamedTuple):
    """How both sides spend SP."""

    hp_per_sp: float  # what a bounty must save to be worth paying, when the hit is not fatal
    reserve: float  # the share of their starting SP that they keep for bounties
    text: str


THRIFT: dict[Spending, Thrift] = {
    "never": Thrift(float("inf"), 1, "Nobody spends SP."),
    "sparingly": Thrift(float("inf"), 0.75, "Bounties are paid only to survive. A quarter of SP may go on abilities."),
    "normally": Thrift(3, 0.5, "Bounties are paid to survive, or to save 3 HP per SP. Half of SP may go on abilities."),
    "freely": Thrift(1, 0.25, "Any bounty that helps is paid. Three SP in four may go on abilities and extra actions."),
}

_ABILITIES = (
    "A Mask transforms at once, into the first loadout within that share, else Durability and Speed.",
    "Command Underlings keeps one band in the fight. Punk’s Luck mends its holder’s misses and spoils weak hits.",
    "Bounty Hunter, Expert Striking and Stunt Cancellation are used when they should pay off.",
    "An Expert’s loan, and then Ghosting, are the last resort against a fatal hit.",
)


def describe(assumptions: Assumptions, *, live: bool) -> list[str]:
    """Every assumption, a sentence or two each. `live` is for the fight in progress."""
    if live:
        start = "Play goes on from here. Whoever has the turn takes it, unless they have rolled in the Action panel."
    else:
        health = "full" if assumptions.rested else "their present"
        awards = f"{assumptions.awards}d10 in award dice each (a Punk twice that)" if assumptions.awards else ""
        held = "the award dice they hold" if assumptions.awards is None else awards or "no award dice"
        start = f"Characters start with {health} HP and SP, and {held}."
    return [
        start,
        f"Every turn is an attack at {title_of(assumptions.difficulty)}, on"
        f" {counted(assumptions.party_targets, 'target')} for the party and {assumptions.foe_targets} for foes:"
        " with Super Strength or Energy Projection, else the first kept attack, else for lethal damage.",
        "The party finishes one enemy before the next. Foes pick a character or allied group at random.",
        THRIFT[assumptions.spending].text,
        *(() if assumptions.spending == "never" else _ABILITIES),
        "Characters add their own award dice to their own misses. An attack of 100% or more finds a Weak Spot.",
        "Reload! costs the next turn. Nobody heals, takes cover, flees or surrenders.",
        "A wipe leaves no character in the fight: all are dead, knocked out or have ghosted.",
        f"A fight is called undecided after {MAX_ROUNDS} rounds or {MAX_TURNS:,} turns.",
    ]
