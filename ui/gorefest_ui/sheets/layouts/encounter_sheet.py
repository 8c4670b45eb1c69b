"""An encounter: a dossier for each boss, and the rest sharing pages, with no troop split that one page can hold."""

from collections.abc import Iterator, Sequence
from typing import Any

from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_ui.sheets.digest import Digest, Subject, digest, lone_entry, rounds_over, shown_name
from gorefest_ui.sheets.drawing.marks import Style
from gorefest_ui.sheets.drawing.notes import markdown, origin_of
from gorefest_ui.sheets.drawing.strips import Strip, gap, height_of, stack
from gorefest_ui.sheets.layouts.dossier import SCENE_TEXT, Ending, on_one_page, person, scene_pages
from gorefest_ui.sheets.layouts.group_sheet import Fit, fits_for, group_sheet
from gorefest_ui.sheets.layouts.leaf import BETWEEN, Leaf, flowing, sharing_pages, under, with_lines

_TEXT = Style(9)
NO_ENDING = Ending(rounds=None)
_SHORT_NOTES = 90  # points high; longer ones go before the troops, so as not to squeeze one
_LEAST_BESIDE_NOTES = 8.5  # a boss who would need smaller text has a page to itself


def encounter_sheet(subject: Subject, encounter: Encounter[Any], width: float, room: float) -> Iterator[Leaf]:
    ending = Ending(encounter.notes, origin_of(subject.state, encounter.id), rounds_over(subject, encounter))
    opening: list[Leaf] = []
    if height_of(markdown(encounter.notes, SCENE_TEXT, width, ending.origin)) > _SHORT_NOTES:
        opening, ending = scene_pages(encounter, ending, width, room), NO_ENDING
    pieces = troops_after(opening, subject, encounter, width, room, ending)
    return (with_lines(leaf, width, room) for leaf in sharing_pages(pieces, room))


def troops_after(
    opening: Sequence[Leaf],
    subject: Subject,
    encounter: Encounter[Any],
    width: float,
    room: float,
    ending: Ending = NO_ENDING,
    depth: int = 1,
) -> Iterator[Leaf]:
    """The first troop has the `ending`, and shares the opening's last page where it can."""
    yield from opening[:-1]
    above = opening[-1] if opening else None
    for troop in encounter.troops:
        name = shown_name(troop)
        place = "" if opening or name in encounter.name else encounter.name
        setting = _Setting(subject, troop, place, width, room, ending, alone=len(encounter.troops) == 1 and not opening)
        if above and (piece := setting.within(room - above.body.height - BETWEEN, _LEAST_BESIDE_NOTES)):
            yield under(above, Leaf(piece, ((depth, name),)))
        else:
            yield from filter(None, [above])
            piece = setting.within(room)
            yield from flowing([piece] if piece else setting.at_length(), name, width, room, (depth, name))
        above, ending = None, NO_ENDING
    yield from filter(None, [above])


class _Setting:
    """The ways to set one troop."""

    def __init__(
        self, subject: Subject, troop: Troop[Any], place: str, width: float, page: float, ending: Ending, *, alone: bool
    ) -> None:
        self._who = digest(subject, troop) if troop.members[1:] else lone_entry(subject, troop)
        self._place, self._width, self._ending, self._alone = place, width, ending, alone
        self._whole_group = self._on_a_page(self._who, page) if isinstance(self._who, Digest) else None

    def within(self, room: float, least: float = 0) -> Strip | None:
        """A boss takes all the room, as does anyone alone on the sheet. The rest are one size wherever they fall."""
        who = self._who
        if isinstance(who, Digest):
            piece = self._whole_group
        elif self._alone or who.sheet.boss or who.history:
            piece = on_one_page(who, self._place, self._width, room, self._ending, least=least)
        else:
            piece = stack(self.at_length())
        return piece if piece and piece.height <= room else None

    def at_length(self) -> list[Strip]:
        if isinstance(self._who, Digest):
            return self._group(self._who, fits_for(self._who)[1])
        face = 84 if self._who.sheet.boss else 46
        return self._with_ending(person(self._who, self._place, self._width, _TEXT.size, face, breaking=True))

    def _on_a_page(self, group: Digest, page: float) -> Strip | None:
        tries = (stack(self._group(group, fit)) for fit in fits_for(group)[0] if self._alone or fit.size <= _TEXT.size)
        return next((each for each in tries if each.height <= page), None)

    def _group(self, group: Digest, fit: Fit) -> list[Strip]:
        return self._with_ending(group_sheet(group, self._place, self._width, fit))

    def _with_ending(self, sheet: list[Strip]) -> list[Strip]:
        """Before other troops it goes on top, or it would seem to be this one's."""
        ending = self._ending.strips(_TEXT, self._width)
        return [*sheet, *ending] if self._alone or not ending else [*ending, gap(BETWEEN / 2), *sheet]
