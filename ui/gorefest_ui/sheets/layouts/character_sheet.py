"""Sheets for players' hands, so without the GM's notes, hints and secrets."""

from collections.abc import Iterator
from typing import Any

from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.games.paper import Part
from gorefest_ui.sheets.digest import Entry, Subject, lone_entry
from gorefest_ui.sheets.layouts.dossier import Ending, dossier
from gorefest_ui.sheets.layouts.leaf import Leaf


def character_sheets(subject: Subject, encounter: Encounter[Any], width: float, room: float) -> Iterator[Leaf]:
    for troop in encounter.troops:
        for member in troop.members:
            entry = lone_entry(subject, Troop(member.name, (member,)))
            rules = tuple(rule for rule in entry.sheet.rules if rule.kind != "role")
            sheet = entry.sheet._replace(rules=rules, read_aloud="")
            yield from _handout(subject, entry._replace(sheet=sheet, notes="", history=()), width, room)


def blank_sheets(subject: Subject, width: float, room: float) -> Iterator[Leaf]:
    game = subject.game
    for blank in game.paper().blanks(subject.state, game.blank(character=True)):
        entry = Entry(blank.title, game.likeness(blank.member), blank.meters, blank.sheet, blank=True)
        yield from _handout(subject, entry, width, room)


def _handout(subject: Subject, entry: Entry, width: float, room: float) -> Iterator[Leaf]:
    rolling = subject.game.topics(subject.state.own)[0].text.partition("\n")[0]
    gear = () if entry.gear else (Part("Gear", lines=3),)
    sheet = entry.sheet._replace(parts=(*entry.sheet.parts, Part("How to roll", rolling), *gear))
    return dossier(entry._replace(sheet=sheet), "", width, room, Ending(rounds=False, lines_title="Notes"))
