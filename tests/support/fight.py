"""A Gore Fest campaign without a window, with scripted dice."""

from gorefest_desktop.campaign import initiative
from gorefest_desktop.campaign.options import Call, find_option
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.rolls.called_dice import with_called
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.campaign.undo.corrections import Correction, correct
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.line import read_line
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.damage import direct_damage
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.stats import Skill, Stats
from gorefest_desktop.structs import replace
from tests.support.scripted_dice import ScriptedDice


def npc(name, *abilities, hp=10, sp=0, count=1, skill=(10,), **more):
    stats = Stats(hp, hp, sp, sp, **{"speed": 20, "skills": (Skill("Skill", skill),), "abilities": abilities, **more})
    return Troop(name, members.numbered(Member("", name, stats), count))


def hero(name, class_id, hp=20, sp=10, **sheet):
    character = Character(class_id, **sheet)
    return Member("", name, Stats(hp, hp, sp, sp, speed=20, skills=class_skills(character), character=character))


def hit(fight, names, amount, kind="lethal", by=None):
    """Deal damage to "A, B"; it may be left waiting for its answers."""
    fight.do(
        direct_damage.deal_damage, fight.ids(*names.split(", ")), kind, [amount], attacker=fight.id(by) if by else ""
    )


class Fight:
    def __init__(self, *people, game=GAME):
        self.game = game
        self.history = History(game, game.new_campaign("Test"))
        self.dice = RandomDice(0)
        self.add(*people)

    def add(self, *people):
        for each in people:
            self.do(members.enlist if isinstance(each, Troop) else members.add_character, each)

    @property
    def state(self):
        return self.history.state

    @property
    def log(self):
        return [line.text for line in self.history.log.lines[: self.history.log.length]]

    def do(self, action, *args, faces=None, line="", override=False, **kwargs):
        """With `faces`, the app must roll exactly those dice. `line` is what the table calls."""
        dice = self.dice if faces is None else ScriptedDice(faces)
        self.history.apply(Call(with_called, read_line(line), Call(action, *args, **kwargs)), dice, override)
        assert faces is None or not dice.unused

    def options(self, *selected):
        return self.game.options(self.state, self.ids(*selected))

    def option(self, option_id, *selected):
        return find_option(self.options(*selected), option_id, self.ids(*selected))

    def choose(self, option_id, *selected, faces=None, override=False):
        """Pick from the options as a key would, with these people selected."""
        self.do(self.option(option_id, *selected).call, faces=faces, override=override)

    def accept(self, faces=None, line=""):
        self.do(self.game.accept, faces=faces, line=line)

    def __getitem__(self, name):
        return next(member for member in self.state.members.values() if member.name == name)

    def id(self, name):
        return self[name].id

    def ids(self, *names):
        return [self.id(name) for name in names]

    def group(self, name):
        return next(each.id for each in self.state.combatants.values() if each.name == name)

    def start(self, **counts):
        typed = {self.group(name): each if isinstance(each, list) else [each] for name, each in counts.items()}
        self.do(initiative.roll_initiative, typed)
        return self

    @property
    def now(self):
        """(round, whose turn)."""
        return self.state.scene.order.round, initiative.turn_name(self.state, initiative.whose_turn(self.state))

    def next(self):
        self.do(initiative.next_turn)
        return self.now

    def counts(self, name):
        return [turn.count for turn in self.state.scene.order.turns if turn.owner == self.group(name)]


def set_house(move, **rules):
    move.own = replace(move.own, house=replace(move.own.house, **rules))


def change_stats(move, member_id, **changes):
    move.set_stats(member_id, replace(move.stats(member_id), **changes))


def set_state(move, **changes):
    move.state = replace(move.state, **changes)


def thread_of(fight, text):
    """Of the latest line that starts with this."""
    lines = fight.history.log.lines[: fight.history.log.length]
    return next(
        event.thread for line in reversed(lines) if line.text.startswith(text) for event in line.events if event.leads
    )


def amend(fight, thread, to="", amount=None, override=False):
    correction = Correction(thread, to and fight.id(to), amount)
    fight.do(correct, fight.game.corrector(), fight.history.log.lines, correction, override=override)
