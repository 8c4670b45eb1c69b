"""Seeded play of any game with no window. An action may be refused; any other exception is a fault."""

from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.move import perform
from gorefest_desktop.campaign.options import DROP, Call, in_turn
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.rolls.called_dice import with_called
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.dice.line import Faces, Line
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal, RuleRefusal, Shortfall
from gorefest_desktop.games.fang.rules import reading as fang_reading
from gorefest_desktop.games.gorefest.actions import action_preview
from gorefest_desktop.games.house_rules import change_setting
from gorefest_desktop.games.public.view import public_view
from gorefest_desktop.games.strike_rank.rules import reading as rank_reading
from gorefest_desktop.structs import replace
from tests.support.random_play.moves import GAMES, rows_of
from tests.support.random_play.moves.shared import house_rule
from tests.support.random_play.table import Row, Table, Unfit

_OVERRIDDEN = 0.04  # of the refusals by a rule
_TYPED = 0.25  # of the actions that roll dice


class Played(NamedTuple):
    """One step that went through."""

    game: Any
    name: str
    chosen: Call  # as the row or the option gave it
    call: Call  # as it was run, with any typed dice or loan
    row: Row
    option: Any
    before: Any
    after: Any
    lines: list
    overridden: bool
    typed: bool
    remedied: bool

    @property
    def events(self):
        return [event for line in self.lines for event in line.events]


_NO_ROW = Row(0, None)


@cache
def _weighted(game):
    rows = rows_of(game)
    return rows, list(accumulate(row.weight for row in rows))


def opening(game, random):
    """A new campaign with house rules, a party and foes of the seed's choosing."""
    player = Player(game, replace(game.new_campaign("Random play"), id="0" * 32), random)
    own = GAMES[game.id]
    for setting in game.settings:
        player.state = player.tried(Call(change_setting, *house_rule(player.table(), setting)))
    for _ in range(random.randint(2, 4)):
        table = player.table()
        player.state = player.tried(Call(members.add_character, replace(own.newcomer(table), name=table.fresh_name())))
    player.state = player.tried(Call(members.enlist, own.troop(player.table())))
    return player


class Player:
    def __init__(self, game, state, random):
        self.game, self.state, self.random = game, state, random
        self.dice = RandomDice(random.randrange(10**9))
        self.log = []
        self.attempt = None  # what is being tried, for the report of a fault

    def table(self):
        return Table(self.game, self.state, self.log, self.random)

    def tried(self, action):
        """The campaign as the action would leave it, with the GM's override."""
        with suppress(Refusal):
            return perform(self.game, self.state, action, self.dice, override=True).state
        return self.state

    def step(self):
        """Try things until one goes through."""
        self.state = replace(self.state, log_length=len(self.log))
        table = self.table()
        selection = table.some(2) if table.here and table.chance(0.3) else []
        options = self.game.options(self.state, selection)
        while True:
            with suppress(Unfit, Refusal):
                played = self._play(*self._choose(table, options))
                if played.lines or played.after != played.before:
                    self.log += played.lines
                    self.state = played.after
                    return played

    def try_every_option(self):
        selection = self.table().here[:1]
        self.glance(selection)
        for option in self.game.options(self.state, selection):
            self.tried(option.call)

    def _choose(self, table, options):
        if options and table.chance(0.75 if waiting.top(self.state) else 0.4):
            # By kind, or the many ways to add a die would crowd out the rest.
            kinds = dict.fromkeys(each.id for each in options if each.id != DROP or table.chance(0.2))
            kind = options[0].id if table.chance(0.35) else table.pick(kinds)
            option = table.pick(each for each in options if each.id == kind)
            return f"option {option.id}", option.call, _NO_ROW, option
        rows, weights = _weighted(self.game)
        (row,) = self.random.choices(rows, cum_weights=weights)
        return row.name, Call(row.action, *row.arguments(table)), row, None

    def _play(self, name, chosen, row, option):
        self.attempt = name, chosen
        call, override, remedied = chosen, False, False
        try:
            done = self._perform(call, override)
        except RuleRefusal as refusal:
            remedies = self.game.remedies(self.state, refusal) if isinstance(refusal, Shortfall) else ()
            if remedies:
                call, remedied = Call(in_turn, self.random.choice(remedies).call, chosen), True
            elif not (override := self.random.random() < _OVERRIDDEN):
                raise
            done = self._perform(call, override)
        typed = False
        if (faces := [die.face for line in done.lines for die in line.dice]) and self.random.random() < _TYPED:
            entries = self.random.choice([faces, faces, faces[:1], [Faces(tuple(faces))], [sum(faces)]])
            with suppress(Refusal):
                called = Call(with_called, Line(tuple(entries)), call)
                done, call, typed = self._perform(called, override), called, True
        return Played(
            self.game, name, chosen, call, row, option, self.state, done.state, done.lines, override, typed, remedied
        )

    def _perform(self, call, override):
        return perform(self.game, self.state, call, self.dice, override)

    def glance(self, selection):
        """What the panels read after every change."""
        game, state = self.game, self.state
        public_view(game, state)
        game.acting_member(state)
        game.targets(state, selection)
        game.party_summary(state)
        for step in waiting.in_order(state):
            game.describe_step(state, step)
        for combatant in state.in_scene():
            game.initiative_hint(state, combatant)
        match game.id:
            case "gorefest":
                action_preview.prospect(state, selection)
            case "fang":
                fang_reading.results(state)
            case "strike-rank":
                rank_reading.results(state)

    def look_at_everyone(self):
        game, state = self.game, self.state
        prepared = [troop for encounter in state.prepared for troop in encounter.troops]
        for troop in (*prepared, *map(state.troop, state.combatants)):
            game.paper().group(state, troop)
            for member in troop.members:
                for read in (game.meters, game.badges, game.public_badges, game.subtitle, game.rested):
                    read(member)
                game.profile(member, state.own)
        game.topics(state.own)

    def wind_up(self):
        """Visit each scene, play a turn there and end it; then send in everything that was prepared."""
        prepared = self.state.prepared
        for scene_id in list(self.state.scenes):
            if scene_id in self.state.scenes:
                self.state = self.tried(Call(scenes.focus_scene, scene_id))
                for action in (self.game.accept, initiative.next_turn, scenes.end_scene):
                    self.glance([])
                    self.state = self.tried(action)
        for action in (*(Call(scenes.send_encounter, each) for each in prepared), initiative.roll_initiative):
            self.state = self.tried(action)
        self.glance([])
