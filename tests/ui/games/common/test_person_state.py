"""What buttons and tiles show of the person they stand for."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QPainter

from gorefest_ui.widgets.offers import Offer, OfferStrip


class Paints(QObject):
    def __init__(self, button):
        super().__init__(button)
        self.pressed = []
        button.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.pressed.append(watched.isChecked())
        return False


def test_a_toggle_is_painted_released_for_someone_who_has_it_off(gm):
    strip = OfferStrip()
    strip.setParent(gm.window)
    strip.resize(200, 30)
    strip.show_offers([Offer("Full Attack", print, on=True)])
    paints = Paints(gm.button("Full Attack", strip))
    gm.settle()
    strip.show_offers([Offer("Full Attack", print)])
    gm.settle()
    assert (paints.pressed[0], paints.pressed[-1]) == (True, False)


def written_on_tiles(gm, monkeypatch):
    written = []
    monkeypatch.setattr(QPainter, "drawText", lambda _painter, *arguments: written.append(arguments[-1]))
    gm.press("Ctrl+2")
    return written


def test_a_tile_shows_bleeding(gm, monkeypatch):
    gm.new_campaign("strike-rank", sample=True)
    written = written_on_tiles(gm, monkeypatch)
    gm.select("The Verger")
    gm.pick(gm.panel("combatants").harm.kind, "Lethal")
    assert "Bleeding" not in written
    gm.press("D")
    gm.call("20")  # 30 of 55 Life
    assert "Bleeding" in written


def test_a_tile_shows_ducking(gm, monkeypatch):
    gm.new_campaign("frantic-adventure", sample=True)
    written = written_on_tiles(gm, monkeypatch)
    gm.select("Dock Rat 1")
    gm.press("Shift+D")
    gm.choose("Shot")
    assert "ducking" not in written
    gm.call("4")
    assert "ducking" in written
