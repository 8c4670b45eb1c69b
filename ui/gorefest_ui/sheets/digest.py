"""A troop boiled down for paper or the clipboard: what its members share is said once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from gorefest_desktop.campaign.cast_records import scene_titles, side_of
from gorefest_desktop.campaign.conditions import EXPIRY_TEXT
from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.campaign.state import AnyCampaign, Condition, Encounter, Member, Troop
from gorefest_desktop.games.content import Fact, Likeness, Meter, RuleNote, Table
from gorefest_desktop.games.game import Game
from gorefest_desktop.games.paper import Attack, GroupSheet, Part, Sheet
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted

T = TypeVar("T")

_MOST_WEAPONS = 4  # under a name in a row, which cannot break across pages


class Subject(NamedTuple):
    """What is to be printed."""

    game: Game[Any, Any, Any]
    state: AnyCampaign
    encounters: Sequence[Encounter[Any]] = ()
    adventure: str = ""  # its page, for a booklet; without one, the adventure being played


class Turns(NamedTuple):
    """A row of boxes for initiative."""

    label: str
    dice: tuple[str, ...]
    counts: tuple[int, ...] = ()  # as rolled in the fight under way


class Entry(NamedTuple):
    """One member, ready to print."""

    name: str
    likeness: Likeness
    meters: tuple[Meter, ...]
    sheet: Sheet
    state: str = ""  # status and conditions
    gear: str = ""
    notes: str = ""
    history: tuple[str, ...] = ()
    blank: bool = False  # its owner's name and its meters' numbers are left to write in
    turns: tuple[Turns, ...] = ()
    fields: tuple[str, ...] = ()  # what else a blank sheet asks for, beside the names


class Row(NamedTuple):
    name: str
    meters: tuple[Meter, ...]
    weapons: str  # the names of its first own attack, and of any others that are rolled as usual
    prices: tuple[Fact, ...]  # where they differ within the group
    turns: Turns  # its own
    particulars: str  # how else it differs from the rest
    notes: str

    @property
    def just_dead(self) -> bool:
        """A line through the name says all there is to say."""
        return self.particulars == STATUS_TEXT["dead"].capitalize()


class Digest(NamedTuple):
    """A group. `shared` has what is true of all, and `some_rules` those that only some rows name."""

    shared: Entry
    shrinking: Table | None
    key: str
    some_rules: tuple[RuleNote, ...]
    rows: tuple[Row, ...]

    @property
    def is_mob(self) -> bool:
        """Whether nothing but their wounds and the odd note tells its members apart."""
        return not self.some_rules and not any(row.weapons or row.prices or row.turns.dice for row in self.rows)


def joined(*parts: str, by: str = " · ") -> str:
    return by.join(dict.fromkeys(part.strip() for part in parts if part.strip()))


def rule_heading(rule: RuleNote) -> str:
    return f"{rule.title} ({rule.price})" if rule.price else rule.title


def attack_text(details: Iterable[Fact]) -> str:
    return " · ".join(f"{fact.label}: {fact.value}" for fact in details)


def _condition(condition: Condition) -> str:
    if condition.rounds:
        return f"{condition.text}, for {counted(condition.rounds, 'round')}"
    return condition.text if condition.expiry == "never" else f"{condition.text}, {EXPIRY_TEXT[condition.expiry]}"


def _entry(subject: Subject, member: Member[Any], sheet: Sheet) -> Entry:
    game = subject.game
    status = "" if member.status == "standing" else STATUS_TEXT[member.status].capitalize()
    now = joined(status, *game.badges(member), *(_condition(each) for each in member.conditions))
    gear, notes = member.gear.strip(), member.notes.strip()
    own = Turns("Own turns", sheet.turns, _counts(subject, member, member.id))
    return Entry(member.name, game.likeness(member), game.meters(member), sheet, now, gear, notes, turns=(own,))


def _counts(subject: Subject, member: Member[Any], *whose: str) -> tuple[int, ...]:
    """Of their group's turns, those that belong to these members. The group's own belong to ""."""
    order = subject.state.scene.order
    turns = () if order.direction == "manual" else order.turns
    return tuple(turn.count for turn in turns if turn.owner == member.group and turn.member in whose)


def group_turns(subject: Subject, troop: Troop[Any], group: GroupSheet, label: str = "Initiative") -> Turns:
    return Turns(label, group.turns, _counts(subject, troop.members[0], ""))


def rounds_over(subject: Subject, encounter: Encounter[Any]) -> int:
    """None, unless it is the fight under way."""
    scene = subject.state.scene
    fighting = any(troop.members[0].group in scene.combatants for troop in encounter.troops)
    return max(0, scene.order.round - 1) if fighting else 0


def lone_entry(subject: Subject, troop: Troop[Any]) -> Entry:
    state, member = subject.state, subject.game.readied(troop.members[0])
    sheet = subject.game.paper().person(state, member)
    entry = _entry(
        subject, member, sheet._replace(subtitle=joined("Ally" * is_ally(state, troop), sheet.subtitle, secrecy(troop)))
    )
    of_cast = troop.cast or (member.id if member.group else "")
    return entry._replace(
        notes=joined(entry.notes, troop.notes, by="\n\n"),
        history=tuple(scene_titles(state, of_cast)) if of_cast in state.cast else (),
        turns=(Turns("Initiative", sheet.turns, _counts(subject, member, "", member.id)),),
    )


def group_entries(subject: Subject, troop: Troop[Any]) -> tuple[GroupSheet, list[Entry]]:
    members = tuple(map(subject.game.readied, troop.members))
    group = subject.game.paper().group(subject.state, replace(troop, members=members))
    return group, [_entry(subject, *each) for each in zip(members, group.members, strict=True)]


def shown_name(troop: Troop[Any]) -> str:
    return troop.name if troop.members[1:] else troop.members[0].name


def is_ally(state: AnyCampaign, troop: Troop[Any]) -> bool:
    """In play, or one of the cast. Any other prepared troop gets its side when it is sent in."""
    group = state.combatants.get(troop.members[0].group)
    return (group.side if group else side_of(state, troop)) == "ally"


def secrecy(troop: Troop[Any]) -> str:
    return joined("Hidden" if troop.hidden else "", f"Known as {troop.alias}" if troop.alias else "")


def digest(subject: Subject, troop: Troop[Any]) -> Digest:
    group, entries = group_entries(subject, troop)
    sheets = group.members
    facts = _usual_facts(sheets)
    rules = _shared([sheet.rules for sheet in sheets])
    tables = _shared([sheet.tables for sheet in sheets])
    attacks = _shared([sheet.attacks for sheet in sheets])
    subtitle, gear, notes, read_aloud = (
        "".join(_shared([(text,) for text in texts]))
        for texts in zip(*((e.sheet.subtitle, e.gear, e.notes, e.sheet.read_aloud) for e in entries), strict=True)
    )
    when_hit = sheets[0].when_hit if len({sheet.when_hit for sheet in sheets}) == 1 else None
    some_rules = _told_apart(
        rule for sheet in sheets for rule in sheet.rules if rule not in rules and rule.kind != "role"
    )
    some_tables = _told_apart(table for sheet in sheets for table in sheet.tables if table not in tables)
    usual = Counter(each.details for sheet in sheets for each in sheet.attacks if each not in attacks).most_common(1)
    usual_details = usual[0][0] if usual else ()

    def row(entry: Entry) -> Row:
        sheet = entry.sheet
        own = [each for each in sheet.attacks if each not in attacks]
        named = [each.name for each in own if each.details == usual_details or each is own[0]]
        own_tables = [some_tables[each].title for each in sheet.tables if each in some_tables]
        particulars = joined(
            entry.state,
            "" if subtitle else sheet.subtitle,
            *(f"{fact.label} {fact.value}" for fact in sheet.facts if fact not in facts),
            *(
                some_rules[rule].title if rule in some_rules else f"{rule.title}: {rule.text}"
                for rule in sheet.rules
                if rule not in rules
            ),
            *(title for title in own_tables if not any(title in rule.title for rule in sheet.rules)),
            *(
                f"{each.name} ({unlike})" if own[1:] else unlike
                for each in own
                if (unlike := attack_text(_unlike(each.details, usual_details)))
            ),
            *named[_MOST_WEAPONS:],
            "" if gear or not entry.gear else f"Gear: {entry.gear}",
            "" if read_aloud or not sheet.read_aloud else f"“{sheet.read_aloud}”",
        )
        weapons = joined(*named[:_MOST_WEAPONS], by=", ")
        prices = () if when_hit else sheet.prices
        return Row(entry.name, entry.meters, weapons, prices, entry.turns[0], particulars, "" if notes else entry.notes)

    standing = sum(member.status == "standing" for member in troop.members)
    size = counted(standing, "member") if standing == len(entries) else f"{standing} of {len(entries)} standing"
    sheet = Sheet(
        joined(size, subtitle, secrecy(troop)),
        facts,
        rules,
        (*tables, *some_tables.values()),
        (*attacks, *[Attack("Own weapon", usual_details)] * bool(usual)),
        group.turns,
        when_hit,
        read_aloud=read_aloud,
        parts=_parts(entries),
    )
    likeness = Counter(entry.likeness for entry in entries).most_common(1)[0][0]
    shared = Entry(troop.name, likeness, (), sheet, "", gear, joined(troop.notes, notes, by="\n\n"))
    shared = shared._replace(turns=(group_turns(subject, troop, group),))
    key = joined("" if when_hit else group.prices_key, group.key, by=" ")
    return Digest(shared, group.shrinking, key, _merged(some_rules.values()), tuple(map(row, entries)))


def _unlike(details: Sequence[Fact], usual: Sequence[Fact]) -> list[Fact]:
    """What is not said is as usual, so what they lack is said too."""
    lacking = (Fact(fact.label, "none") for fact in usual if fact.label not in dict(details))
    return [*(fact for fact in details if fact not in usual), *lacking]


def _parts(entries: Sequence[Entry]) -> tuple[Part, ...]:
    """Each once, and with its owners' names unless all have it."""
    owners: dict[Part, list[str]] = {}
    for entry in entries:
        for part in entry.sheet.parts:
            owners.setdefault(part, []).append(entry.name)
    return tuple(
        part if len(names) == len(entries) else part._replace(title=f"{part.title}: {', '.join(names)}")
        for part, names in owners.items()
    )


def _usual_facts(sheets: Sequence[Sheet]) -> tuple[Fact, ...]:
    """Those that most members have, where each of the others has another value to give in their row."""
    counts = Counter(fact for sheet in sheets for fact in dict.fromkeys(sheet.facts))
    labels = _shared([tuple(fact.label for fact in sheet.facts) for sheet in sheets])
    usual = (fact for fact, count in counts.items() if fact.label in labels and count > len(sheets) / 2)
    return tuple(sorted(usual, key=lambda fact: labels.index(fact.label)))


def _merged(rules: Iterable[RuleNote]) -> tuple[RuleNote, ...]:
    """Rules that differ only after a colon in their titles, as Weak Spots do, are said once."""
    alike: dict[RuleNote, list[RuleNote]] = {}
    for rule in sorted(rules):
        alike.setdefault(rule._replace(title=rule.title.partition(":")[0]), []).append(rule)
    return tuple(short if found[1:] else found[0] for short, found in alike.items())


def _shared(lists: Sequence[tuple[T, ...]]) -> tuple[T, ...]:
    return tuple(item for item in lists[0] if all(item in other for other in lists))


Titled = TypeVar("Titled", RuleNote, Table)


def _told_apart(items: Iterable[Titled]) -> dict[Titled, Titled]:
    """Each distinct item, retitled "Skills A", "Skills B"… where several share a title."""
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
