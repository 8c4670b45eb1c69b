"""A campaign to write in without a window, and the Notebook as a GM works it in one."""

import random

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from gorefest_desktop.campaign.integrity import check_campaign
from gorefest_desktop.campaign.state import Page, Troop
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.notebook.outline import outline_of
from gorefest_desktop.notebook.pages import put_pages
from gorefest_desktop.structs import replace

LEFT = Qt.MouseButton.LeftButton


def titled(state, title):
    return next(page for page in state.pages.values() if page.title == title)


def outlined(state):
    return ["  " * depth + page.title for page, depth in outline_of(state).walk()]


def troop(game, name, notes=""):
    return Troop(name, (replace(game.blank(character=False), name=name, notes=notes),))


def fill_notebook(move, count):
    """Pages of about 2 KB in folders of 25, each with links, dice, a quotation and a cue. One is the scene's."""
    chance = random.Random(1)
    syllables = ("ba", "cor", "den", "fil", "gus", "hom", "ki", "lun", "mar", "ost", "pe", "ril", "sta", "tor", "vy")
    words = ["".join(chance.choices(syllables, k=chance.randint(1, 3))) for _ in range(3000)]
    made = []
    for number in range(count):
        prose = [" ".join(chance.choices(words, k=50)) for _ in range(5)]
        links = " and ".join(f"[[Place {chance.randrange(count)}]]" for _ in range(3))
        text = f"> {prose[0]}\n\nRound 3: it’s 2d6 “more” — see {links}.\n\n- {prose[1]}\n- {prose[2]}\n\n"
        parent = made[number - number % 25].id if number % 25 else ""
        made.append(Page(move.new_id(), f"Place {number}", text + "\n\n".join(prose[3:]), parent, float(number)))
    if made:
        put_pages(move, [replace(made[0], adventure=True), *made[1:]])
        move.put_scene(replace(move.state.scene, page=made[1].id))


class Book:
    """Every step must leave the campaign sound."""

    def __init__(self, game="gorefest"):
        self.game = find_game(game)
        self.history = History(self.game, self.game.new_campaign("Test"))
        self.dice = RandomDice(1)

    @property
    def state(self):
        return self.history.state

    def do(self, action, *args, **kwargs):
        results = []
        self.said = self.history.apply(lambda move: results.append(action(move, *args, **kwargs)), self.dice, True)
        assert check_campaign(self.game, self.state).notes == []
        return results[0]

    def text(self, title):
        return titled(self.state, title).text


def row_spot(tree, title, share=0.5):
    rect = tree.visualRect(tree.index_of([row.page.title for row in tree.rows].index(title)))
    return QPoint(rect.center().x(), rect.y() + round(rect.height() * share))


def pick_page(gm, title):
    panel = gm.panel("notebook")
    QTest.mouseClick(panel.tree.viewport(), LEFT, pos=row_spot(panel.tree, title))
    panel.tree.setFocus()
    gm.settle()
    return panel


def drag_page(gm, title, onto, share):
    """`share` is how far down the row it is let go."""
    tree = gm.panel("notebook").tree
    QTest.mousePress(tree.viewport(), LEFT, pos=row_spot(tree, title))
    QTest.mouseMove(tree.viewport(), row_spot(tree, onto, share) + QPoint(12, 0))
    QTest.mouseRelease(tree.viewport(), LEFT, pos=row_spot(tree, onto, share))
    gm.settle()


def click_words(gm, view, words, held=Qt.KeyboardModifier.NoModifier):
    cursor = view.document().find(words)
    assert not cursor.isNull(), f"no {words!r} in {view.toPlainText()!r}"
    cursor.setPosition(cursor.selectionStart() + 1, QTextCursor.MoveMode.MoveAnchor)
    view.setTextCursor(cursor)
    QTest.mouseClick(view.viewport(), LEFT, held, view.cursorRect(cursor).center())
    gm.settle()
