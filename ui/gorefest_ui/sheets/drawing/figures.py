"""Numbers to find at a glance: dice as shapes, large figures, and boxes to write in."""

import re
from collections import Counter

from gorefest_desktop.games.content import Fact
from gorefest_ui.sheets.digest import Turns
from gorefest_ui.sheets.drawing.marks import Die, Frame, Style, text_width
from gorefest_ui.sheets.drawing.strips import Strip, gap, in_rows, line, paragraph, stack

Figure = tuple[float, Strip]  # with its width

_DICE = re.compile(r"([2-4]?)d(4|6|8|10|12|20)")
_MOST_SHAPES = 4


def _dice_in(value: str) -> list[int]:
    """Empty unless the value is just a few dice."""
    terms = [_DICE.fullmatch(term) for term in value.split(" + ")]
    dice = [int(term[2]) for term in terms if term for _ in range(int(term[1] or 1))]
    return dice if all(terms) and len(dice) <= _MOST_SHAPES else []


def figure(fact: Fact, style: Style, side: float, width: float) -> Figure:
    """The value over its label."""
    if dice := _dice_in(fact.value):
        across = len(dice) * side * 1.05
        value = Strip(side + 1, tuple((index * side * 1.05, 0, _die(sides, side)) for index, sides in enumerate(dice)))
    elif fact.value:
        large, inset = Style(side * (0.5 if len(fact.value) < 5 else 0.38)).display(), side * 0.14
        across = min(width, max(side * 0.9, text_width(fact.value, large) + 2 * inset + 1))
        text = stack(paragraph(fact.value, large, across - 2 * inset, 0.5))
        high = max(side * 0.8, text.height + inset)
        frame = Frame(across, high, side / 32, side / 8)
        value = Strip(
            high + side * 0.2 + 1, ((0, side * 0.1, frame), (inset, side * 0.1 + (high - text.height) / 2, text))
        )
    else:
        across = side * 0.95
        value = Strip(side + 1, ((0, side * 0.1, Frame(across, side * 0.8)),))
    label = fact.label.upper()
    whole = min(width, max(across, min(text_width(label, style.label) + 1, side * 3)))
    centred = Strip(value.height, (((whole - across) / 2, 0, value),))
    return whole, stack([centred, *(paragraph(label, style.label, whole, 0.5) if label else ())])


def _die(sides: int, side: float) -> Strip:
    text, style = f"d{sides}", Style(side * (0.34 if sides == 4 else 0.4)).display()
    middle = side * (0.66 if sides == 4 else 0.5)
    at = ((side - text_width(text, style)) / 2, middle - style.leading / 2, line(text, style))
    return Strip(side, ((0, 0, Die(sides, side)), at))


def count_boxes(turns: Turns, box: Frame) -> list[Strip]:
    """One for each turn, filled in where it has been rolled."""
    style = Style(box.height * 0.7).display()
    counts = [str(each) for each in turns.counts] + [""] * (len(turns.dice) - len(turns.counts))
    numbers = (line(each, style, (box.width - text_width(each, style)) / 2) for each in counts)
    return [Strip(box.height, ((0, 0, box), (0, (box.height - style.leading) / 2, each))) for each in numbers]


def _turns_label(turns: Turns) -> str:
    rolls = ", ".join(f"{count} × {die}" if count > 1 else die for die, count in Counter(turns.dice).items())
    return f"{turns.label.upper()}: {rolls}"


def turn_boxes(turns: Turns, style: Style, side: float, width: float) -> Figure:
    label, boxes = _turns_label(turns), count_boxes(turns, Frame(side * 0.85, side * 0.8))
    across = min(width, max(len(boxes) * side * 0.95, text_width(label, style.label) + 1))
    rows = in_rows([(side * 0.85, box) for box in boxes], across, side * 0.1, side * 0.1 + 1)
    return across, stack([gap(side * 0.1), *rows, *paragraph(label, style.label, across)])


def turn_line(turns: Turns, style: Style, width: float) -> list[Strip]:
    """The boxes after their label, which is lower than over it."""
    box, label = Frame(style.size * 2.2, style.size * 1.4), _turns_label(turns)
    across = min(width, text_width(label, style.label) + 2)
    words = stack([gap(style.size * 0.2), *paragraph(label, style.label, across)])
    return in_rows([(across, words), *((box.width, each) for each in count_boxes(turns, box))], width, 2, 2)
