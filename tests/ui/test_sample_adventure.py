"""The sample adventure, from its first scene to the recap."""

from gorefest_desktop.notebook.links import links_in
from gorefest_desktop.notebook.names import Names


def foes(gm):
    return [person for each in gm.state.in_scene() if each.side == "foe" for person in gm.state.standing(each.id)]


def test_every_link_and_picture_leads_somewhere(gm):
    names = Names(gm.state)
    links = [(link.name, page) for page in gm.state.pages.values() for link in links_in(page.text)]
    assert len(links) > 12
    assert [name for name, page in links if not (names.resolve(name, page) or names.picture(name, page))] == []


def test_one_key_plays_each_scene_and_the_foreman_comes_back_wounded(gm):
    played = []
    for _ in range(4):
        played.append(gm.state.scene.title)
        if gm.state.scene.title == "Dock 4":
            gm.select("Dolores Sweetbread")
            gm.press("D")
            gm.call("12")
            while gm.state.scene.waiting:
                gm.press("T")
            gm.select("Dolores Sweetbread")
            gm.press("F")
        if standing := foes(gm):
            gm.desk.select(each.id for each in standing)
            gm.press("X")
        gm.press("F12")
    assert played == ["The Night Shift", "Rico Talks", "Dock 4", "The Pen Above"]
    assert [(each.name, each.stats.hp) for each in foes(gm)] == [("Uncle Offal", 40), ("Dolores Sweetbread", 12)]
