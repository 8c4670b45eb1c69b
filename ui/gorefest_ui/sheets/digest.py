"""A troop boiled down for paper or the clipboard: what its members share is said once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from gorefest_desktop.campaign.members import STATUS_TEXT
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.games.content import Fact, Meter, Profile, RuleNote, Table
from gorefest_desktop.games.game import Game

T = TypeVar("T")


class Entry(NamedTuple):
    """One member, ready to print."""

    name: str
    meters: tuple[Meter, ...]
    profile: Profile
    state: str  # status and conditions
    notes: str


class Row(NamedTuple):
    name: str
    meters: tuple[Meter, ...]
    particulars: str  # how it differs from the rest
    notes: str


class Digest(NamedTuple):
    name: str
    subtitle: str
    facts: tuple[Fact, ...]
    rules: tuple[RuleNote, ...]  # everybody's
    some_rules: tuple[RuleNote, ...]  # those of the members whose rows name them
    tables: tuple[Table, ...]
    some_tables: tuple[Table, ...]
    notes: str
    rows: tuple[Row, ...]


def joined(*parts: str, by: str = " · ") -> str:
    return by.join(dict.fromkeys(part.strip() for part in parts if part.strip()))


def rule_heading(rule: RuleNote) -> str:
    return f"{rule.title} ({rule.price})" if rule.price else rule.title


def entry_of(game: Game[Any, Any, Any], own: object, member: Member[Any]) -> Entry:
    member = game.readied(member)
    status = "" if member.status == "standing" else STATUS_TEXT[member.status].capitalize()
    state = joined(status, *game.badges(member), *(condition.label for condition in member.conditions))
    notes = joined(member.gear.strip() and f"Gear: {member.gear.strip()}", member.notes.strip(), by="\n")
    return Entry(member.name, game.meters(member), game.profile(member, own), state, notes)


def group_tables(game: Game[Any, Any, Any], own: object, troop: Troop[Any]) -> tuple[Table, ...]:
    readied = Troop(troop.name, tuple(map(game.readied, troop.members)))
    return game.troop_tables(readied, own)


def secrecy(troop: Troop[Any]) -> str:
    return joined("Hidden" if troop.hidden else "", f"Known as {troop.alias}" if troop.alias else "")


def digest(game: Game[Any, Any, Any], own: object, troop: Troop[Any]) -> Digest:
    entries = [entry_of(game, own, member) for member in troop.members]
    profiles = [entry.profile for entry in entries]
    facts = _shared([profile.facts for profile in profiles])
    rules = _shared([profile.rules for profile in profiles])
    tables = _shared([profile.tables for profile in profiles])
    subtitle = _shared([(profile.subtitle,) for profile in profiles])
    notes = _shared([(entry.notes,) for entry in entries])
    some_rules = _told_apart(rule for profile in profiles for rule in profile.rules if rule not in rules)
    some_tables = _told_apart(table for profile in profiles for table in profile.tables if table not in tables)

    def row(entry: Entry) -> Row:
        profile = entry.profile
        particulars = joined(
            entry.state,
            "" if subtitle else profile.subtitle,
            *(f"{fact.label} {fact.value}" for fact in profile.facts if fact not in facts),
            *(rule_heading(some_rules[rule]) for rule in profile.rules if rule not in rules),
            *(some_tables[table].title for table in profile.tables if table not in tables),
        )
        return Row(entry.name, entry.meters, particulars, "" if notes else entry.notes)

    lone = len(entries) == 1
    return Digest(
        entries[0].name if lone else troop.name,
        joined("" if lone else f"{len(entries):,} members", *subtitle, secrecy(troop)),
        facts,
        rules,
        tuple(sorted(some_rules.values())),
        (*tables, *group_tables(game, own, troop)),
        tuple(some_tables.values()),
        joined(troop.notes, *notes, by="\n"),
        tuple(map(row, entries)),
    )


def _shared(lists: Sequence[tuple[T, ...]]) -> tuple[T, ...]:
    return tuple(item for item in lists[0] if all(item in other for other in lists))


Titled = TypeVar("Titled", RuleNote, Table)


def _told_apart(items: Iterable[Titled]) -> dict[Titled, Titled]:
    """Each distinct item, retitled "Bounties A", "Bounties B"… where several share a title."""
    distinct = list(dict.fromkeys(items))
    titles = Counter(item.title for item in distinct)
    seen: Counter[str] = Counter()
    retitled = {}
    for item in distinct:
        seen[item.title] += 1
        number = seen[item.title]
        suffix = chr(ord("A") + number - 1) if number <= 26 else f"#{number}"
        retitled[item] = item._replace(title=f"{item.title} {suffix}") if titles[item.title] > 1 else item
    return retitled
