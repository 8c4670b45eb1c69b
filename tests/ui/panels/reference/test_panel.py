from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.house_rules import change_setting


def test_searching_titles_text_and_cells(gm):
    gm.press("Ctrl+R")
    panel = gm.panel("reference")
    gm.type("complex")
    assert panel.page.topic.title == "Complex actions"
    assert "Very Hard" in panel.page.toPlainText()
    assert not panel.page.horizontalScrollBar().maximum()
    gm.fill(panel.search, "painkillers")
    assert panel.page.extraSelections()[0].cursor.selectedText() == "Painkillers"
    gm.fill(panel.search, "undrelings")
    assert panel.page.topic.title == "Underlings"
    gm.fill(panel.search, "zzzz")
    assert (panel.page.topic, panel.count.text()) == (None, "0 topics")
    panel.show_topic("Underlings")
    assert (panel.page.topic.title, panel.search.text()) == ("Underlings", "")


def test_the_arrow_keys_reach_every_topic(gm):
    gm.press("Ctrl+R")
    panel = gm.panel("reference")
    for topic in gm.desk.game.topics(gm.state.own):
        assert panel.page.topic == topic
        gm.press("Down")


def test_it_follows_a_house_rule_and_text_stays_text(gm, monkeypatch):
    def topics(own):
        return [Topic("A", ""), Topic("<b>B</b>", f"d{own.house.lethal_die}", (Table("T", ("<i>",), (("a & b",),)),))]

    monkeypatch.setattr(gm.desk.game, "topics", topics)
    panel = gm.panel("reference")
    panel.show_topic("<b>B</b>")
    gm.desk.do(change_setting, next(each for each in gm.desk.game.settings if each.field == "lethal_die"), 12)
    assert panel.page.toPlainText().split("\n")[:5] == ["<b>B</b>", "d12", "T", "<i>", "a & b"]
