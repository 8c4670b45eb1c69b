from gorefest_desktop.games.gorefest.model.state import GameState, HouseRules
from gorefest_desktop.games.gorefest.reference.contents import topics


def tables(**house):
    return {table.title: table for topic in topics(GameState(HouseRules(**house))) for table in topic.tables}


def test_topics_are_distinct_and_their_tables_are_square():
    found = topics(GameState())
    assert len({topic.title for topic in found}) == len(found)
    assert all(topic.text for topic in found)
    assert all(len(row) == len(table.header) for topic in found for table in topic.tables for row in table.rows)


def test_rows_read_as_in_the_book():
    found = tables()
    assert found["Complex actions"].rows[-4] == ("13–15", "200%", "200%", "200%", "150%", "110%", "110%", "100%")
    assert found["Difficulty"].rows[4] == ("Hard", "10+", "9–11", "Extreme", "75%")
    assert [row[0] for row in found["Fumbles"].rows] == ["1–4", "5–6", "7", "8"]
    assert found["Groups"].rows[-2:] == (("10–19", "4", "4"), ("20+", "5", "5"))
    assert found["Training"].rows[2] == ("d8", "7–8", "d10")
    assert found["Power Levels"].rows[3] == ("4", "+10", "Superhuman", "Senator")
    assert ("61–63", "Grisly Scar", "+d10 HP") in found["Quirks"].rows
    assert found["Encounters"].rows[1] == ("0–18", "Squad", "party −1", "2d10", "8", "d10", "d8", "0")
    assert found["Encounters"].rows[-1] == ("50+", "Boss", "1", "50", "30", "2d12", "d12", "3")


def test_house_rules_show():
    assert tables()["Bounties"].rows[1][1] == "d20"
    assert tables(lethal_die=12)["Bounties"].rows[1][1] == "d12"
    assert tables(more_heavies=True)["Underlings"].rows[5][3] == "4d6"
