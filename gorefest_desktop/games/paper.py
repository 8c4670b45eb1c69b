"""What a game hands to printed sheets: all that it takes to run someone with the app shut."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Generic, NamedTuple

from gorefest_desktop.campaign.state import Campaign, Member, S, Troop, W, X
from gorefest_desktop.games.content import Fact, Meter, Profile, RuleNote, Table, Topic


class Attack(NamedTuple):
    name: str
    details: tuple[Fact, ...]  # the columns of a table of attacks


class Part(NamedTuple):
    """A section of a sheet under its own heading, such as a Mask's powers."""

    title: str
    text: str = ""
    facts: tuple[Fact, ...] = ()  # one with no value is a box to write in
    meters: tuple[Meter, ...] = ()
    tables: tuple[Table, ...] = ()
    lines: int = 0  # to write on
    columns: tuple[str, ...] = ()  # headings over those lines
    to_fill_in: tuple[str, ...] = ()  # names, each with a space for a number or a tick
    reference: tuple[Table, ...] = ()  # the same for everyone, and on the GM screen too


class Sheet(NamedTuple):
    subtitle: str
    facts: tuple[Fact, ...] = ()
    rules: tuple[RuleNote, ...] = ()
    tables: tuple[Table, ...] = ()
    attacks: tuple[Attack, ...] = ()
    turns: tuple[str, ...] = ()  # what each rolls for initiative; in a group, only for the member's own turns
    when_hit: Table | None = None
    prices: tuple[Fact, ...] = ()  # `when_hit`, short enough for a group's row
    read_aloud: str = ""
    parts: tuple[Part, ...] = ()
    boss: bool = False  # deserves a page to themselves


class GroupSheet(NamedTuple):
    members: tuple[Sheet, ...]
    turns: tuple[str, ...] = ()
    shrinking: Table | None = None  # what changes as its members fall
    key: str = ""  # how to read the members' rows
    prices_key: str = ""  # and their prices, where each row has its own


class Blank(NamedTuple, Generic[S]):
    """A character sheet to fill in by hand."""

    title: str
    member: Member[S]  # for its emblem
    meters: tuple[Meter, ...]  # as long as a character's are likely to be
    sheet: Sheet
    fields: tuple[str, ...] = ()  # what it asks for beside the character's name and the player's


def sheet_of(profile: Profile, attacks: tuple[Attack, ...], turns: tuple[str, ...] = ()) -> Sheet:
    """The profile, with its attacks in full in place of their summaries."""
    rules = tuple(rule for rule in profile.rules if rule.kind != "attack")
    return Sheet(profile.subtitle, profile.facts, rules, profile.tables, attacks, turns)


def attack(name: str, **details: object) -> Attack:
    return Attack(name, tuple(Fact(label.capitalize(), str(value)) for label, value in details.items() if value))


def facts_of(*pairs: tuple[str, object]) -> tuple[Fact, ...]:
    """Those that have a value."""
    return tuple(Fact(label, str(value)) for label, value in pairs if value)


def sorted_out(sheet: Sheet, skills: Sequence[Fact], heading: str, *more: Fact) -> Sheet:
    """With the skills among its facts in a table, the one for initiative beside its box, and `more` in their place."""
    facts = [fact for fact in sheet.facts if fact not in skills or sheet.facts.count(fact) > 1]
    initiative = next(fact for fact in facts if fact.label == "Initiative")
    return sheet._replace(
        facts=(*(fact for fact in facts if fact != initiative), *more),
        tables=(Table("Skills", ("Skill", heading), tuple(map(tuple, skills))),) * bool(skills),
        turns=(initiative.value,),
    )


def rolling_once(sheets: Sequence[Sheet], turns: tuple[str, ...], whose: str) -> GroupSheet:
    """A group with one roll for initiative. Where members' rolls differ, a death can change it, so each has theirs."""
    if all(sheet.turns == turns for sheet in sheets):
        return GroupSheet(tuple(sheet._replace(turns=()) for sheet in sheets), turns)
    members = (sheet._replace(facts=(*sheet.facts, Fact("Own initiative", *sheet.turns)), turns=()) for sheet in sheets)
    return GroupSheet(tuple(members), turns, key=f"The group rolls for initiative as {whose}.")


def standing_in(troop: Troop[S]) -> Sequence[Member[S]]:
    """Everyone, where nobody stands."""
    return [member for member in troop.members if member.status == "standing"] or troop.members


def blank_of(
    title: str, member: Member[S], sheet: Sheet, meters: Mapping[str, int], fields: tuple[str, ...], *parts: Part
) -> Blank[S]:
    """With a box for each of the sheet's facts."""
    facts = tuple(Fact(fact.label, "") for fact in sheet.facts)
    emptied = Sheet("Character sheet", facts, parts=parts, turns=("total",) * len(sheet.turns))
    return Blank(title, member, tuple(Meter(label, most, most) for label, most in meters.items()), emptied, fields)


class Paper(ABC, Generic[S, X, W]):
    """Members may be of the campaign, prepared or from the library. The state is for house rules and real bodies."""

    @abstractmethod
    def person(self, state: Campaign[S, X, W], member: Member[S]) -> Sheet: ...

    def group(self, state: Campaign[S, X, W], troop: Troop[S]) -> GroupSheet:
        """For a game with no roll for initiative."""
        return GroupSheet(tuple(self.person(state, member) for member in troop.members))

    def how_to_roll(self, state: Campaign[S, X, W], first_topic: Topic) -> Part:
        """For a player's sheet, which has its tables only if there is room."""
        return Part("How to roll", first_topic.text.partition("\n")[0], tables=first_topic.tables[:1])

    def without_secrets(self, stats: S) -> S:
        """An NPC's, less what players have yet to find out."""
        return stats

    @abstractmethod
    def blanks(self, state: Campaign[S, X, W], usual: Member[S]) -> list[Blank[S]]:
        """One for each class. `usual` is a new character."""
