"""What the GM can set about a forecast, and all that it takes for granted, in words."""

from typing import Annotated

from msgspec import Meta, Struct

from gorefest_desktop.games.gorefest.forecast.fighters.habits import Habits, Role, Style
from gorefest_desktop.games.gorefest.forecast.styles import MANNERS, THRIFT, Spending, with_spending
from gorefest_desktop.games.gorefest.model.stats import Column
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, title_of

MAX_TARGETS = 20
MAX_AWARDS = 10
MAX_ROUNDS = 100
MAX_TURNS = 5000

Targets = Annotated[int, Meta(ge=1, le=MAX_TARGETS)]


class Assumptions(Struct, frozen=True):
    # Each of the first four holds in every style. None leaves it to the style and the attack.
    party_targets: Targets | None = None
    foe_targets: Targets | None = None
    difficulty: Column | None = None
    spending: Spending | None = None
    # The next two shape a prepared encounter only: a fight in progress is taken as it stands.
    awards: Annotated[int, Meta(ge=0, le=MAX_AWARDS)] | None = 2  # d10s each; None for those they hold
    rested: bool = False
    learning: bool = True

    def imposed_on(self, style: Style) -> Style:
        def imposed(role: Role, habits: Habits) -> Habits:
            targets = self.party_targets if role in ("party", "allies") else self.foe_targets
            habits = replace(habits, set_targets=targets, set_difficulty=self.difficulty)
            return with_spending(habits, self.spending) if self.spending else habits

        roles = {role: imposed(role, habits) for role, habits in style.roles.items()}
        return Style(style.name, roles, {key: imposed("party", each) for key, each in style.characters.items()})

    def overrides(self) -> list[str]:
        """What is set for every style, in a few words each."""
        settings = (
            self.party_targets and f"{counted(self.party_targets, 'target')} for the party",
            self.foe_targets and f"{counted(self.foe_targets, 'target')} for foes",
            self.difficulty and f"attacks at {title_of(self.difficulty)}",
            self.spending and THRIFT[self.spending].text,
        )
        return [each for each in settings if each]


_ALWAYS = (
    "Everyone makes the most promising attack that they have: a kept one with its own targets and difficulty, a power"
    " or psionics. Someone who keeps no weapon attacks at Challenging, on the style’s number of targets.",
    "NPCs do what Enter would: one target unless a kept attack has more, and bounties as their switch says. They also"
    " put half their SP into abilities, and a lone foe takes an immediate action after one attack in three.",
    "Targets are the tracker’s usual ones. A foe who has none starts on a random character.",
    "A Mask transforms at once, into the largest loadout they can spare the SP for, else Durability and Speed.",
    "Command Underlings keeps one band in the fight. Punk’s Luck mends its holder’s misses and spoils weak hits.",
    "Bounty Hunter, Expert Striking and Stunt Cancellation are used when they should pay off.",
    "An Expert’s loan, Ghosting and a character’s dodge are the last resorts against a fatal hit.",
    "Nanobots are used at half HP. An attack of 100% or more finds a Weak Spot. Reload! costs a turn.",
    "Nobody gives first aid, flees or surrenders.",
    "A wipe leaves no character in the fight: all are dead, knocked out or have ghosted.",
    f"A fight is called undecided after {MAX_ROUNDS} rounds or {MAX_TURNS:,} turns.",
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
    overrides = assumptions.overrides()
    return [
        start,
        *([f"Set for every style, whatever follows: {'; '.join(overrides)}."] if overrides else ()),
        *(f"{name}: {manner.in_full}." for name, manner in MANNERS.items()),
        *_ALWAYS,
    ]
