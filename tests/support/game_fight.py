"""A windowless campaign under chosen house rules, and short ways to people it."""

from gorefest_desktop.campaign import roster
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.common import Rating
from tests.support.other_fight import OtherFight


def ratings(**values):
    return tuple(Rating(name.replace("_", " "), value) for name, value in values.items())


def foes(member, count=1):
    return Troop(member.name, roster.numbered(member, count))


class GameFight(OtherFight):
    def __init__(self, game, *people, **house):
        super().__init__(game, *people)
        self.do(lambda move: move.update_own(house=type(move.state.own.house)(**house)))
