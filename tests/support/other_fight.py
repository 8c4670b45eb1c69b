"""A campaign of any game without a window, with scripted dice."""

from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.common import Rating
from tests.support.fight import Fight, set_house


def ratings(**values):
    return tuple(Rating(name.replace("_", " "), value) for name, value in values.items())


def foes(member, count=1):
    return Troop(member.name, members.numbered(member, count))


class OtherFight(Fight):
    def __init__(self, game, *people, **house):
        super().__init__(game=game)
        self.do(set_house, **house)
        self.add(*people)

    def stats(self, name):
        return self[name].stats
