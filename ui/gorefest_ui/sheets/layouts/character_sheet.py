"""Sheets for players' hands, so without the GM's notes, hints and secrets."""

from collections.abc import Iterator

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.paper import Part
from gorefest_desktop.games.public.sheets import public_members
from gorefest_ui.sheets.digest import Entry, Subject, Turns, lone_entry
from gorefest_ui.sheets.layouts.dossier import Ending, dossier, on_one_page
from gorefest_ui.sheets.layouts.leaf import Leaf

_ENDING = Ending(rounds=None, lines_title="Notes")
_LEAST_WITH_TABLES = 9


def character_sheets(subject: Subject, width: float, room: float) -> Iterator[Leaf]:
    troops = (troop for encounter in subject.encounters for troop in encounter.troops)
    members = list(public_members(subject.game, subject.state, troops))
    if not members:
        raise Refusal("Everyone here is hidden from the players.")
    for member in members:
        entry = lone_entry(subject, Troop(member.name, (member,)))
        rules = tuple(rule for rule in entry.sheet.rules if rule.kind != "role")
        sheet = entry.sheet._replace(rules=rules, read_aloud="")
        unrolled = tuple(each._replace(counts=()) for each in entry.turns)  # the sheet outlasts this fight
        yield from _handout(subject, entry._replace(sheet=sheet, history=(), turns=unrolled), width, room)


def blank_sheets(subject: Subject, width: float, room: float) -> Iterator[Leaf]:
    game = subject.game
    for blank in game.paper().blanks(subject.state, game.blank(character=True)):
        turns = (Turns("Initiative", blank.sheet.turns),)
        entry = Entry(blank.title, game.likeness(blank.member), blank.meters, blank.sheet, blank=True, turns=turns)
        yield from _handout(subject, entry._replace(fields=blank.fields), width, room)


def _handout(subject: Subject, entry: Entry, width: float, room: float) -> Iterator[Leaf]:
    game, state = subject.game, subject.state
    rolling = game.paper().how_to_roll(state, game.topics(state.own)[0])
    gear = () if entry.gear else (Part("Gear", lines=3),)

    tables = [Part(each.title, tables=(each._replace(title=""),)) for each in rolling.tables]

    def having(*more: Part) -> Entry:
        parts = (*entry.sheet.parts, *more, rolling._replace(tables=()), *gear)
        return entry._replace(sheet=entry.sheet._replace(parts=parts))

    if tables and (page := on_one_page(having(*tables), "", width, room, _ENDING, least=_LEAST_WITH_TABLES)):
        return iter([Leaf(page, ((1, entry.name),))])
    plain = list(dossier(having(), "", width, room, _ENDING))
    full = list(dossier(having(*tables), "", width, room, _ENDING)) if plain[1:] else []  # the last page may have room
    return iter(full if len(full) == len(plain) else plain)
