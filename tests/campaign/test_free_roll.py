import pytest

from gorefest_desktop.campaign.rolls.free_roll import MAX_RECENT, forget_roll, roll_line
from gorefest_desktop.campaign.rolls.roll_line import MAX_NAMED, completion, line_for
from gorefest_desktop.campaign.state import NamedRoll, RecentRoll
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice import DiceError
from gorefest_desktop.dice.source import LoadedDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import DEFAULT_GAME, find_game

TOP = LoadedDice(high=True)


@pytest.fixture
def history():
    game = find_game(DEFAULT_GAME)
    return History(game, game.new_campaign("Test"))


def enter(history, *lines):
    for line in lines:
        said = history.apply(lambda move, line=line: roll_line(move, line), TOP)
    return [each.text for each in said]


def test_a_name_is_rolled_whatever_its_case_accents_or_command(history):
    enter(history, "/r Épée  thrust = 2d6")
    for line in ("epee thrust", "/roll ÉPÉE THRUST", "r épée thrust "):
        assert enter(history, line) == ["Épée thrust: 2d6 = 12   2d6 [6, 6]"]


def test_naming_again_replaces_and_old_rolls_keep_their_dice(history):
    assert enter(history, "zap = d4", "axe = d8", "Zap = d6")[0] == "Named a roll: Zap = d6 (was d4)"
    state = history.state
    assert state.named_rolls == (NamedRoll("axe", "d8"), NamedRoll("Zap", "d6"))
    assert [line_for(state.named_rolls, each) for each in state.recent_rolls] == ["Zap", "axe", "d4"]


def test_players_see_neither_names_nor_labels(history):
    enter(history, "the traitor = d6 [Boone’s poison] + 1")
    assert history.state.shown_rolls[-1].text == "d6 + 1 = 7"


@pytest.mark.parametrize(
    ("line", "position", "says"),
    [
        ("d6 = 2d6", 0, "is dice notation"),
        (" 2D6 x 2 = d4", 1, "is dice notation"),
        ("ď6 = d4", 0, "is dice notation"),
        ("= d6", 0, "Put a name"),
        ("a" * 41 + " = d6", 40, "at most 40"),
        ("a\x00 = d6", 0, "invisible"),
        ("zap =", 5, "Type some dice"),
        ("zap = d6 + ?", 11, "character 12"),
        ("zap = " + "1" * 500, 500, "500 characters"),
        ("5d10>=7", 4, "not counted"),
        ("firebal", 7, "No roll is named"),
        ("fireball/2", 8, "by itself"),
    ],
)
def test_a_bad_line_changes_nothing_and_points_at_its_fault(history, line, position, says):
    enter(history, "fireball = 8d6")
    before = history.state
    with pytest.raises(DiceError, match=says) as caught:
        enter(history, line)
    assert (caught.value.position, history.state) == (position, before)


def test_an_equals_sign_in_a_label_names_nothing(history):
    enter(history, "d6 [x=y]")
    assert (history.state.named_rolls, history.state.recent_rolls) == ((), (RecentRoll("d6 [x=y]", "6"),))


def test_names_are_refused_past_the_limit_and_old_rolls_drop_out(history):
    enter(history, *(f"spell {number} = {number}" for number in range(MAX_NAMED)))
    assert [each.total for each in history.state.recent_rolls] == [str(MAX_NAMED - 1 - n) for n in range(MAX_RECENT)]
    with pytest.raises(Refusal, match="at most 50 named rolls"):
        enter(history, "one more = d6")
    enter(history, "spell 1 = d8")
    history.apply(lambda move: forget_roll(move, "spell 2"), TOP)
    enter(history, "one more = d6")
    assert len(history.state.named_rolls) == MAX_NAMED
    with pytest.raises(Refusal, match="No roll is named"):
        history.apply(lambda move: forget_roll(move, "spell 2"), TOP)


def test_completion_never_changes_a_line_that_already_rolls():
    named = [NamedRoll(name, "d6") for name in ("d20 attack", "Fire", "Fireball")]
    typed = ("fi", "fire", "fireb", "/r fireb", "d20", "d20 a", "", "x")
    assert [completion(named, each) for each in typed] == ["re", "", "all", "all", "", "ttack", "", ""]
