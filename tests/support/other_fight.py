"""A campaign of any game without a window, with scripted dice."""

from gorefest_desktop.campaign import roster
from gorefest_desktop.campaign.history import History
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.dice.source import RandomDice
from tests.support.fight import Fight


class OtherFight(Fight):
    def __init__(self, game, *people):
        self.history = History(game, game.new_campaign("Test"))
        self.dice = RandomDice(0)
        for each in people:
            self.do(roster.enlist if isinstance(each, Troop) else roster.add_character, each)

    def stats(self, name):
        return self[name].stats
