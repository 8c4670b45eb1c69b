import pytest

from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.house_rules import change_setting, setting_value
from tests.support.fight import Fight


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_every_setting_names_a_house_rule_and_can_be_set_to_each_of_its_values(game_id):
    fight = Fight(game=find_game(game_id))
    assert {each.field for each in fight.game.settings} == set(fight.state.own.house.__struct_fields__)
    for setting in fight.game.settings:
        for value in dict(setting.choices) or (setting.minimum, setting.maximum):
            fight.do(change_setting, setting, value)
            assert setting_value(fight.state.own, setting) == value
