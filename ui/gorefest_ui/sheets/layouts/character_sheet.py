"""Sheets for players' hands, so without the GM's notes, hints and secrets."""

from collections.abc import Iterator

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.paper import Part
from gorefest_desktop.games.public_sheets import public_members
from gorefest_ui.sheets.digest import Entry, Subject, lone_entry
from gorefest_ui.sheets.layouts.dossier import Ending, dossier
from gorefest_ui.sheets.layouts.leaf import Leaf


def character_sheets(subject: Subject, width: float, room: float) -> Iterator[Leaf]:
    troops = (troop for encounter in subject.encounters for troop in encounter.troops)
    members = list(public_members(subject.game, subject.state, troops))
    if not members:
        raise Refusal("Everyone here is hidden from the players.")
    for member in members:
        entry = lone_entry(subject, Troop(member.name, (member,)))
        rules = tuple(rule for rule in entry.sheet.rules if rule.kind != "role")
        sheet = entry.sheet._replace(rules=rules, read_aloud="")
        yield from _handout(subject, entry._replace(sheet=sheet, history=()), width, room)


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
