import pytest
from msgspec.structs import replace

from gorefest_desktop.campaign import members
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.acting import likely_target
from gorefest_desktop.games.catalogue import find_game
from tests.support.fight import Fight


@pytest.mark.parametrize("game_id", ["fang", "strike-rank", "frantic-adventure", "d100-horror"])
def test_a_gang_spreads_out_over_the_party_unless_someone_is_selected(game_id):
    game = find_game(game_id)
    people = [replace(game.blank(character=True), name=name) for name in ("Ada", "Bo")]
    gang = Troop("Thugs", members.numbered(replace(game.blank(character=False), name="Thug"), 3))
    fight = Fight(*people, gang, game=game)
    thugs = fight.state.members_of(fight.group("Thugs"))
    assert [likely_target(fight.state, each, ()).name for each in thugs] == ["Ada", "Bo", "Ada"]
    assert {likely_target(fight.state, each, fight.ids("Bo")).name for each in thugs} == {"Bo"}
