"""Seeded play of any game with no window. An action may be refused; any other exception is a fault."""

from contextlib import suppress

from gorefest_desktop.campaign import (
    cast,
    conditions,
    initiative,
    members,
    montage,
    regrouping,
    scenes,
    survivors,
    waiting,
)
from gorefest_desktop.campaign.encounters import troops
from gorefest_desktop.campaign.move import perform
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.sessions import running as sessions
from gorefest_desktop.campaign.state import Condition
from gorefest_desktop.dice.line import Line
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import checks
from gorefest_desktop.games.d100_horror import harm as horror_harm
from gorefest_desktop.games.d100_horror import sanity
from gorefest_desktop.games.d100_horror.chases import runners, running, track
from gorefest_desktop.games.d100_horror.state import Node, Obstacle, Runner
from gorefest_desktop.games.fang import actions as fang
from gorefest_desktop.games.fang import harm as fang_harm
from gorefest_desktop.games.fang import reading as fang_reading
from gorefest_desktop.games.fang import rounds
from gorefest_desktop.games.frantic_adventure import actions as frantic
from gorefest_desktop.games.frantic_adventure import turns, wounds
from gorefest_desktop.games.frantic_adventure.state import Deed
from gorefest_desktop.games.gorefest.actions import action_preview, kept_attacks, rolling
from gorefest_desktop.games.gorefest.characters import game_session
from gorefest_desktop.games.gorefest.encounters import preparing
from gorefest_desktop.games.gorefest.encounters.table import Party
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Powers
from gorefest_desktop.games.gorefest.psionics import astral_foes, astral_plane
from gorefest_desktop.games.gorefest.stunts import command_underlings, immediate_action, spends
from gorefest_desktop.games.public_view import public_view
from gorefest_desktop.games.strike_rank import actions as strike_rank
from gorefest_desktop.games.strike_rank import harm as rank_harm
from gorefest_desktop.games.strike_rank import points
from gorefest_desktop.games.strike_rank import reading as rank_reading
from gorefest_desktop.games.strike_rank.state import Plan as RankPlan
from tests.support.waiting import attack


class Player:
    def __init__(self, game, state, random):
        self.game, self.state, self.random = game, state, random
        self.dice = RandomDice(random.randrange(10**9))

    def tried(self, action):
        """The campaign as the action would leave it, with the GM's override."""
        with suppress(Refusal):
            return perform(self.game, self.state, action, self.dice, override=True).state
        return self.state

    def step(self):
        state, random = self.state, self.random
        here = [member.id for each in state.scene.combatants for member in state.members_of(each)]
        people = [random.choice(here) for _ in range(2)] if here else []
        self.glance(people[:1])
        outcomes = [self.tried(option.call) for option in self.game.options(state, people[:1])]
        if outcomes and random.random() < 0.6:
            self.state = random.choice([outcomes[0], random.choice(outcomes)])
        else:
            moves = [
                *self._scene_moves(),
                *self._cast_moves(),
                *self._night_moves(),
                *(self._peoples_moves(*people) if people else ()),
            ]
            self.state = self.tried(random.choices([call for _, call in moves], [weight for weight, _ in moves])[0])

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
            game.troop_tables(troop, state.own)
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

    def _scene_moves(self):
        state, pick = self.state, self.random.choice
        yield 8, initiative.next_turn if state.scene.order.round else initiative.roll_initiative
        yield 0.5, initiative.roll_initiative
        yield 0.3, scenes.end_scene
        yield 0.3, scenes.pause_scene
        yield 0.6, Call(scenes.focus_scene, pick(list(state.scenes)))
        if state.prepared:
            opposed = any(each.side == "foe" and state.standing(each.id) for each in state.in_scene())
            yield 0.5 if opposed else 10, Call(scenes.send_encounter, pick(state.prepared))
            yield 0.1, Call(troops.duplicate_encounter, pick(state.prepared))

    def _cast_moves(self):
        state, pick = self.state, self.random.choice
        if state.leftovers:
            yield 0.4, pick([survivors.recall_leftovers, survivors.prepare_leftovers, survivors.take_leftovers])
        for encounter in state.prepared[-1:]:
            for troop in encounter.troops[-1:]:
                yield 0.2, Call(cast.adopt_prepared, encounter.id, [troop.members[0].id])
                yield 0.1, Call(cast.use_look_alike, encounter, troop.id)
                yield 0.1, Call(troops.replace_troop, encounter, troops.renamed(troop, f"Alias {state.next_id}"))
        if state.cast:
            one = [pick(list(state.cast))]
            yield 1, Call(cast.bring_on, one)
            yield 0.3, Call(cast.add_to_encounter, pick([None, *state.prepared]), one)
            yield 0.2, Call(cast.set_side, one, pick(["foe", "ally"]))
            yield from ((0.15, Call(action, one)) for action in (cast.rest, cast.kill, cast.release))

    def _night_moves(self):
        if self.game.id != "gorefest":  # which has its own way in
            yield 0.3, self.random.choice([sessions.start_session, sessions.end_session])
        yield 0.2, montage.next_image if self.state.sessions.montage else Call(montage.start_montage, 1_800_000_000)
        for person in self.state.characters()[-1:]:
            yield 0.2, Call(sessions.toggle_absence, [person.id])

    def _peoples_moves(self, one, other):
        game, state = self.game, self.state
        actor = (game.acting_member(state) or state.members[one]).id
        groups = [state.members[each].group for each in (one, other)]
        asked = checks.Asked(game.checks().usual, tuple(dial.usual for dial in game.checks().dials(state.own)))
        yield 4, Call(attack, actor, other)
        yield 0.5, Call(checks.ask, game.checks(), asked, {one: Line(())})
        yield 0.5, Call(members.drop, [one])
        yield 0.5, Call(members.set_status, [one], self.random.choice(["standing", "standing", "fled"]))
        yield 0.5, Call(members.remove_from_fight, groups[0])
        yield 0.6, Call(cast.adopt, [one])
        yield 0.7, Call(regrouping.split_group, [one])
        yield 0.7, Call(regrouping.merge_groups, groups)
        yield 0.3, Call(conditions.add_condition, [one], Condition("Dazed", "round"))
        yield from OWN_MOVES[game.id](state, state.members[actor], one, other)


def _gorefest(state, actor, one, other):
    yield 4, Call(rolling.open_roll, actor.id, kept_attacks.usual_plan(state, actor), [other])
    yield 1, Call(immediate_action.cut_in, one)
    yield 1, Call(spends.adjust_sp, [one], 5)
    yield 1, Call(command_underlings.call_underlings, one, "mooks", 1)
    yield 1, Call(transformation.transform, one, Powers(durability=2, speed=1))
    yield 0.5, Call(astral_foes.send_up, one)
    yield 0.3, astral_plane.cut_across
    yield 0.5, Call(astral_plane.return_to_body, one)
    yield 0.5, Call(game_session.start_night, {each.id: {"showing-up": 1} for each in state.characters()})
    yield 0.3, game_session.end_night
    yield 0.3, Call(preparing.prepare_troop, "squad", Party(4, 30))
    for encounter in state.prepared[-1:]:
        yield from ((0.3, Call(preparing.reroll, encounter, troop)) for troop in encounter.troops)


def _fang(state, actor, one, other):
    yield 4, Call(fang.roll, actor.id, fang_reading.usual_plan(state, actor), other)
    yield 1, Call(rounds.declare, one, "multiple-actions")
    yield 0.5, Call(fang.full_dodge, one)
    yield 0.5, Call(rounds.hold, actor.id)
    yield 1, Call(rounds.release, one)
    yield 0.5, rounds.toggle_leverage
    yield 1, Call(fang_harm.burn, [one])


def _strike_rank(state, actor, one, other):
    yield 4, Call(strike_rank.roll, actor.id, rank_reading.usual_plan(state, actor), other)
    yield 0.5, Call(strike_rank.roll, actor.id, RankPlan(), other)
    yield 1, Call(rank_harm.deal, [one], [4], "lethal")
    yield 0.5, Call(rank_harm.rest, [one], 3)
    yield 0.5, Call(rank_harm.change_mana, [one], [6], -1)
    yield 0.5, Call(points.boost, one)


def _frantic_adventure(state, actor, one, other):
    yield 4, Call(frantic.act, Deed("shoot", (actor.id,), (other,), weapon=actor.stats.weapon))
    yield 0.5, Call(frantic.act, Deed("fear", (one,)))
    yield 1, Call(wounds.hit, [one], shot=True, wounded=True)
    yield from ((0.7, Call(action, one)) for action in (turns.cut, turns.interrupt, turns.go_next))


def _d100_horror(state, actor, one, other):
    yield 1, Call(sanity.call_for_rolls, [one], "1/2d6")
    yield 0.5, Call(horror_harm.choke, [one], "1d3", exerting=False)
    yield 0.5, Call(horror_harm.threaten, [one], "1d6", poison=True)
    yield 2, Call(runners.join, {one: Runner(True, 1), other: Runner(False, 0)})
    yield 0.5, Call(track.set_node, 1, Node("Yard", Obstacle("hazard", "Mud", "DEX", 1, "1d3")))
    for runner in state.own.chase.runners:
        yield 1, Call(running.advance, runner)
        yield 0.3, Call(running.batter, runner, "1d6")


OWN_MOVES = {
    "gorefest": _gorefest,
    "fang": _fang,
    "strike-rank": _strike_rank,
    "frantic-adventure": _frantic_adventure,
    "d100-horror": _d100_horror,
}
