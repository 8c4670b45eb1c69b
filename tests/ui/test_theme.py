"""Contrast, by WCAG 2's formula."""

import pytest

from gorefest_ui.theme import THEMES, theme_colours

GROUNDS = ("window", "panel", "field", "raised", "hover", "selected")
INKS = ("text", "muted", "now_text", "harm", "party", "sp", "astral", "third", "warning")


def luminance(colour):
    linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in colour.getRgbF()[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("tint", ["", "astral"])
@pytest.mark.parametrize("theme", THEMES)
def test_text_can_be_read_on_every_ground(theme, tint):
    colours = theme_colours(theme, tint)
    pairs = [(ink, ground) for ink in INKS for ground in GROUNDS]
    pairs += [("on_now", "now"), ("text", "orange_cell"), ("text", "red_cell")]
    faint = {}
    for pair in pairs:
        low, high = sorted(luminance(getattr(colours, each)) + 0.05 for each in pair)
        if high / low < 4.5:
            faint[pair] = round(high / low, 2)
    assert not faint
