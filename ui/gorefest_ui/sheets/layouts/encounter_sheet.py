"""An encounter: a dossier for each boss, and the rest sharing pages, with no troop split that one page can hold."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any

from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_ui.sheets.digest import Digest, Subject, digest, lone_entry, rounds_over, shown_name
from gorefest_ui.sheets.drawing.marks import Style
from gorefest_ui.sheets.drawing.notes import markdown, pictures_of
from gorefest_ui.sheets.drawing.strips import Strip, flowed, gap, height_of, resuming, stack
from gorefest_ui.sheets.layouts import sections
from gorefest_ui.sheets.layouts.dossier import Ending, on_one_page, person
from gorefest_ui.sheets.layouts.group_sheet import Fit, fits_for, group_sheet
from gorefest_ui.sheets.layouts.leaf import Bookmark, Leaf

_TEXT = Style(9)
_NOTES = Style(10)
_BETWEEN = 18
_SHORT_NOTES = 90  # points high; longer ones go before the troops, so as not to squeeze one
_LEAST_BESIDE_NOTES = 8.5  # a troop that would need smaller text has a page to itself


def encounter_sheet(subject: Subject, encounter: Encounter[Any], width: float, room: float) -> Iterator[Leaf]:
    pictures = pictures_of(subject.state, encounter.id)
    notes = markdown(encounter.notes, _NOTES, width, pictures)
    ending = Ending(rounds=rounds_over(subject, encounter))
    if height_of(notes) <= _SHORT_NOTES:
        pieces = troops_after(
            [], subject, encounter, width, room, ending._replace(scene_notes=encounter.notes, pictures=pictures)
        )
    else:
        opening = [*sections.masthead("The scene", encounter.name, None, _NOTES, width, 40), *notes]
        pieces = troops_after(flowing(opening, encounter.name, width, room), subject, encounter, width, room, ending)
    for leaf in sharing_pages(pieces, room):
        lines = sections.room_to_write(Ending().lines_title, _NOTES, width, room - leaf.body.height)
        yield leaf._replace(body=stack([leaf.body, *lines]))


def sharing_pages(pieces: Iterable[Leaf], room: float) -> Iterator[Leaf]:
    """Each piece goes under the last, if it fits there whole."""
    waiting: Leaf | None = None
    for leaf in pieces:
        if waiting and waiting.body.height + _BETWEEN + leaf.body.height <= room:
            waiting = _under(waiting, leaf)
            continue
        if waiting:
            yield waiting
        waiting = leaf
    if waiting:
        yield waiting


def flowing(strips: list[Strip], name: str, width: float, room: float, *bookmarks: Bookmark) -> list[Leaf]:
    first, *rest = flowed(resuming(strips, sections.continued(name, _TEXT, width)), room)
    return [Leaf(first, bookmarks), *map(Leaf, rest)]


def troops_after(
    opening: Sequence[Leaf],
    subject: Subject,
    encounter: Encounter[Any],
    width: float,
    room: float,
    ending: Ending,
    depth: int = 1,
) -> Iterator[Leaf]:
    """The first troop has the `ending`, and shares the opening's last page where it can."""
    yield from opening[:-1]
    above = opening[-1] if opening else None
    for troop in encounter.troops:
        name = shown_name(troop)
        place = "" if opening or name in encounter.name else encounter.name
        setting = _Setting(subject, troop, place, width, ending, alone=len(encounter.troops) == 1)
        if above and (piece := setting.within(room - above.body.height - _BETWEEN, _LEAST_BESIDE_NOTES)):
            yield _under(above, Leaf(piece, ((depth, name),)))
        else:
            yield from filter(None, [above])
            piece = setting.within(room)
            yield from flowing([piece] if piece else setting.at_length(), name, width, room, (depth, name))
        above, ending = None, Ending(rounds=None)
    yield from filter(None, [above])


def _under(upper: Leaf, lower: Leaf) -> Leaf:
    return Leaf(stack([upper.body, gap(_BETWEEN), lower.body]), upper.bookmarks + lower.bookmarks)


class _Setting:
    """The ways to set one troop."""

    def __init__(
        self, subject: Subject, troop: Troop[Any], place: str, width: float, ending: Ending, *, alone: bool
    ) -> None:
        self._who = digest(subject, troop) if troop.members[1:] else lone_entry(subject, troop)
        self._place, self._width, self._ending, self._alone = place, width, ending, alone

    def within(self, room: float, least: float = 0) -> Strip | None:
        """The roomiest that fits. A boss takes all the room, as does anyone alone in their encounter."""
        who = self._who
        if isinstance(who, Digest):
            fits = takewhile(lambda fit: fit.size >= least, fits_for(who)[0])
            fits_here = (fit for fit in fits if self._alone or fit.size <= _NOTES.size)
            tries: Iterable[Strip] = (stack(self._group(who, fit)) for fit in fits_here)
        elif self._alone or who.sheet.boss or who.history:
            return on_one_page(who, self._place, self._width, room, self._ending, least=least)
        else:
            tries = [stack(self.at_length())]
        return next((each for each in tries if each.height <= room), None)

    def at_length(self) -> list[Strip]:
        if isinstance(self._who, Digest):
            return self._group(self._who, fits_for(self._who)[1])
        face = 84 if self._who.sheet.boss else 46
        return self._with_ending(person(self._who, self._place, self._width, 9.5, face))

    def _group(self, group: Digest, fit: Fit) -> list[Strip]:
        return self._with_ending(group_sheet(group, self._place, self._width, fit))

    def _with_ending(self, sheet: list[Strip]) -> list[Strip]:
        """Before other troops it goes on top, or it would seem to be this one's."""
        ending = self._ending.strips(_TEXT, self._width)
        return [*sheet, *ending] if self._alone or not ending else [*ending, gap(_BETWEEN / 2), *sheet]
