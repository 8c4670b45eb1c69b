"""An encounter: a dossier for each boss, and the rest sharing pages, with no troop split that one page can hold."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_ui.sheets.digest import Subject, digest, lone_entry
from gorefest_ui.sheets.drawing.marks import Style
from gorefest_ui.sheets.drawing.strips import Strip, flowed, gap, resuming, stack
from gorefest_ui.sheets.layouts import sections
from gorefest_ui.sheets.layouts.dossier import dossier, person
from gorefest_ui.sheets.layouts.group_sheet import Fit, fits_for, group_sheet
from gorefest_ui.sheets.layouts.leaf import Leaf

_TEXT = Style(9)
_BETWEEN = 18
_SHORT_NOTES = 110  # points high; longer ones go before the troops, so as not to squeeze one


def encounter_sheet(subject: Subject, encounter: Encounter[Any], width: float, room: float) -> Iterator[Leaf]:
    return sharing_pages(_pieces(subject, encounter, width, room), room)


def sharing_pages(pieces: Iterable[Leaf], room: float) -> Iterator[Leaf]:
    """Each piece goes under the last, if it fits there whole."""
    waiting: Leaf | None = None
    for leaf in pieces:
        if waiting and waiting.body.height + _BETWEEN + leaf.body.height <= room:
            waiting = Leaf(stack([waiting.body, gap(_BETWEEN), leaf.body]), waiting.bookmarks + leaf.bookmarks)
            continue
        if waiting:
            yield waiting
        waiting = leaf
    if waiting:
        yield waiting


def _pieces(subject: Subject, encounter: Encounter[Any], width: float, room: float) -> Iterator[Leaf]:
    notes = encounter.notes
    if stack(long := sections.notes_section("The scene", notes, _TEXT, width)).height > _SHORT_NOTES:
        opening = sections.masthead("", encounter.name, None, _TEXT, width, 44)
        yield from _flowing([*opening, *long], encounter.name, width, room)
        notes = ""
    for number, troop in enumerate(encounter.troops):
        yield from _troop(subject, encounter, troop, "" if number else notes, width, room)


def _troop(
    subject: Subject, encounter: Encounter[Any], troop: Troop[Any], notes: str, width: float, room: float
) -> Iterator[Leaf]:
    name = troop.name if troop.members[1:] else troop.members[0].name
    place = "" if encounter.name == name else encounter.name
    first = troop is encounter.troops[0]
    ending = [*sections.notes_section("The scene", notes, _TEXT, width), *sections.rounds(_TEXT, width) * first]
    if troop.members[1:]:
        group = digest(subject, troop)
        fits, several = fits_for(group)

        def at(fit: Fit) -> list[Strip]:
            return [*group_sheet(group, place, width, fit), *ending]

        strips = sections.first_that_fits((partial(at, fit) for fit in fits), room) or at(several)
    else:
        entry = lone_entry(subject, troop)
        if entry.sheet.boss or entry.history or len(encounter.troops) == 1:
            yield from dossier(entry, place, width, room, scene_notes=notes)
            return
        strips = [*person(entry, place, width, _TEXT.size, 40), *ending]
    for number, leaf in enumerate(_flowing(strips, name, width, room)):
        yield leaf if number else leaf._replace(bookmarks=((1, name),))


def _flowing(strips: list[Strip], name: str, width: float, room: float) -> Iterator[Leaf]:
    return map(Leaf, flowed(resuming(strips, sections.continued(name, _TEXT, width)), room))
