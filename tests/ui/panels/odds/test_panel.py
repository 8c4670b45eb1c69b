import csv

import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from gorefest_desktop.games.rating_check import Attempt
from gorefest_ui import theme
from gorefest_ui.panels.odds.answer import Answer, AnswerCard
from gorefest_ui.panels.odds.rating_page import RatingPage
from tests.support.coin_check import COIN_CHECK
from tests.support.looks import clipped


@pytest.fixture
def dice(gm):
    gm.press("Ctrl+/")
    return gm.panel("odds").page


def hover(gm, plot, outcome):
    gm.settle()
    QTest.mouseMove(plot, plot.position_of(outcome).toPoint())
    gm.settle()


def save(gm, kind, path):
    gm.click(kind)
    gm.choose_file(path)


def test_it_redraws_as_the_gm_types(gm, dice):
    gm.type("1D20")
    assert dice.chart.plot.curves[0].points == list(range(1, 21))
    gm.type(" + ")
    assert "at character" in dice.problem.text()
    assert dice.chart.readout.text() == "Still showing 1D20"
    gm.type("-5")
    assert dice.chart.plot.curves[0].points == list(range(-4, 16))
    assert (dice.rows[0].mean.text(), dice.problem.isVisible()) == ("mean 5.50", False)


def test_hovering_reads_out_the_outcome(gm, dice):
    gm.type("2d6")
    hover(gm, dice.chart.plot, 4)
    assert dice.chart.readout.text() == "4:  exactly 8.33% · at least 91.67% · at most 16.67%"


def test_hovering_leaves_the_typed_numbers_chance_alone(gm, dice):
    gm.type("2d6")
    gm.fill(dice.number, "7")
    hover(gm, dice.chart.plot, 2)
    assert dice.chart.readout.text().startswith("2:  exactly 2.78%")
    assert dice.rows[0].chance.text() == "16.67%"


def test_comparisons_are_answered_and_marked(gm, dice):
    gm.type("2d6 >= 8")
    plot = dice.chart.plot
    assert (plot.axis.title, plot.boundaries) == ("Total of 2d6", [(7.5, "No", "Yes")])
    gm.fill(dice.rows[1].field, "d10 > d8")
    gm.fill(dice.number, "3")
    assert [row.chance.text() for row in dice.rows[:2]] == ["41.67%", "55.00%"]
    gm.fill(dice.rows[1].field, "d10 > ")
    assert "on its right" in dice.problem.text()


def test_the_palette_offers_the_odds_of_a_comparison(gm):
    gm.command("palette")
    gm.call("d10 > d8")
    assert gm.panel("odds").page.rows[0].chance.text() == "55.00%"


def test_the_plot_follows_a_change_of_theme(gm, dice):
    gm.type("2d6")
    before = dice.chart.plot.grab().toImage().pixelColor(0, 0)
    theme.apply_look(theme.look()._replace(theme="light"))
    assert before != dice.chart.plot.grab().toImage().pixelColor(0, 0) == theme.colours().panel


def test_four_expressions_are_compared_and_kept(gm, dice):
    for row, text in zip(dice.rows, ("d20", "2d6", "pool(2d10)", "d6!"), strict=True):
        gm.fill(row.field, text)
    gm.fill(dice.number, "10")
    gm.click("At least")
    assert [row.chance.text() for row in dice.rows] == ["55.00%", "16.67%", "19.00%", "8.33%"]
    assert "at most 9 times" in dice.note.text()
    assert dice.rows[3].curve.line("exactly")[6] == 0
    assert not gm.window.docks["odds"].area.verticalScrollBar().maximum()
    gm.restart()
    assert [curve.series.name for curve in gm.panel("odds").page.chart.plot.curves] == [
        "d20",
        "2d6",
        "pool(2d10)",
        "d6!",
    ]


def test_heavy_work_runs_behind_and_never_overwrites_newer_text(gm, dice):
    first, second = dice.rows[:2]
    first.field.setText("900d20")
    gm.fill(first.field, "d4")
    second.field.setText("1000d20")
    assert second.mean.text() == "working…"
    gm.qtbot.waitUntil(lambda: second.mean.text() == "mean 10500", timeout=30_000)
    assert first.curve.points == [1, 2, 3, 4]


@pytest.mark.parametrize("text", ["7", f"d6*{10**400}", f"d100+{10**30}", "d10*10", "-d4"], ids=lambda text: text[:8])
def test_odd_shapes_are_drawn(gm, dice, text):
    dice.rows[0].field.setText(text)
    gm.qtbot.waitUntil(lambda: dice.rows[0].current is not None)
    hover(gm, dice.chart.plot, dice.rows[0].curve.points[-1])
    assert dice.chart.readout.text().endswith("at most 100%")


def test_export(gm, dice, tmp_path):
    gm.type("-d4")
    save(gm, "CSV", tmp_path / "odds.csv")
    gm.qtbot.waitUntil(lambda: gm.notice == "Saved odds.csv")
    rows = list(csv.reader((tmp_path / "odds.csv").read_text("utf-8-sig").splitlines()))
    assert (len(rows), rows[2]) == (5, ["'-d4", "-3", "0.25", "0.75", "0.5", "1/4", "1", "4"])
    assert rows[0][-3:] == ["fraction", "numerator", "denominator"]
    save(gm, "PNG", tmp_path / "odds.png")
    picture = QImage(str(tmp_path / "odds.png"))
    assert picture.width() == 1600
    assert len({picture.pixel(x, 600) for x in range(0, 1600, 20)}) > 1


def test_a_rating_page_follows_the_game_and_the_gm(gm, monkeypatch):
    monkeypatch.setattr(gm.desk.game, "rating_check", COIN_CHECK)
    page = RatingPage(gm.desk)
    gm.qtbot.addWidget(page)
    assert page.answer.answers[0].figure == "75.00%"
    gm.desk.set_check(Attempt(3, 3, title="Vera: Flip"))
    assert (page.title.text(), page.answer.answers[0].figure) == ("Vera: Flip", "12.50%")
    assert page.neighbours.table.rows[0][1:5] == ("0%", "0%", "12%", "31%")
    gm.pick(page.fields["lucky"], "Yes")
    page.refresh()
    assert (page.title.text(), page.answer.answers[0].figure) == ("Any check", "50.00%")
    gm.desk.set_check(Attempt(12))
    assert "Coins runs from 1 to 9" in page.note.text()


@pytest.mark.parametrize(
    ("game", "boundary"), [("fang", 10.5), ("strike-rank", 0.5), ("frantic-adventure", 0.5), ("d100-horror", 1.5)]
)
def test_each_small_game_marks_where_a_miss_becomes_a_hit(gm, game, boundary):
    gm.new_campaign(game)
    plot = gm.panel("odds").page.chart.plot
    assert plot.axis.title
    assert plot.boundaries == [(boundary, "Miss", "Hit")]


def test_many_lesser_chances_fit_beside_the_answer_in_larger_text(gm):
    gm.press("Ctrl+=", "Ctrl+=", "Ctrl+=")
    card = AnswerCard()
    gm.qtbot.addWidget(card)
    card.setFixedWidth(445)
    details = ("Hard or better 22.00%", "Extreme or better 9.00%", "Critical 1.00%", "Fumble 5.00%")
    card.show_answers([Answer("45.00%", "to succeed", details)])
    assert not clipped(card)
