"""A campaign of any game, and what its players are shown."""

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.people.members import add_character, enlist, numbered
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.public.moments import Reel
from gorefest_desktop.games.public.view import public_view
from gorefest_desktop.structs import replace


class Table:
    def __init__(self, game_id="gorefest"):
        self.game = find_game(game_id)
        self.history = History(self.game, self.game.new_campaign("SECRET campaign"))
        self.reel = Reel(self.game, self.history)
        self.dice = RandomDice(0)
        for name in ("Ann", "Bob"):
            self.do(add_character, replace(self.game.blank(character=True), name=name, notes="SECRET"))

    @property
    def state(self):
        return self.history.state

    @property
    def view(self):
        return public_view(self.game, self.state)

    def do(self, action, *args, **kwargs):
        self.history.apply(lambda move: action(move, *args, **kwargs), self.dice)
        self.reel.catch_up()

    def enlist(self, name, count=1, **secrecy):
        emblem = "SECRET" if secrecy else "pig"
        npc = replace(self.game.blank(character=False), name=name, notes="SECRET", emblem=emblem)
        self.do(enlist, Troop(name, numbered(npc, count), "SECRET", **secrecy))

    def member(self, name):
        return next(each for each in self.state.members.values() if each.name == name)

    def roll_initiative(self, **counts):
        self.do(initiative.roll_initiative, {self.member(name).group: [count] for name, count in counts.items()})

    def moments(self):
        """Play all that are waiting."""
        self.reel.catch_up()
        shown = []
        while moment := self.reel.current():
            shown.append(moment)
            self.reel.advance()
        return shown
