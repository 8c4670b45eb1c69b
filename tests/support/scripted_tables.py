"""Three tables with habits of their own, which play through the tracker and share no code with the forecast."""

import random

from msgspec.structs import replace

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.conditions import has_condition
from gorefest_desktop.campaign.options import ACCEPT
from gorefest_desktop.campaign.staging import scenes
from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.campaign.undo.history import History
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.actions import kept_attacks, rolling
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.encounters.generate import bare_troop
from gorefest_desktop.games.gorefest.forecast.cells import campaign_of
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Plan, Powers
from gorefest_desktop.games.gorefest.model.steps import Damage, OpenRoll
from gorefest_desktop.games.gorefest.resolution import fumbles, outcome
from gorefest_desktop.games.gorefest.stunts import command_underlings, immediate_action

PARTY = GAME.sample_campaign().characters()


def encounter(kind, party_sp, count=None, seed=0):
    """With no abilities and no weapon, so that it stays the same whatever the generator's lists hold."""
    rolled = bare_troop(RandomDice(seed), kind, 5, party_sp, count).members
    members = (
        replace(each, name=f"Foe {number}", stats=replace(each.stats, abilities=(), powers=Powers()))
        for number, each in enumerate(rolled, 1)
    )
    return Encounter(kind.title(), (Troop("Foes", tuple(members)),))


class Table:
    """It presses Enter at every step."""

    def __init__(self, seed=0):
        self.history = History(GAME, campaign_of(PARTY))
        self.dice, self.whim = RandomDice(seed), random.Random(f"whim {seed}")

    @property
    def state(self):
        return self.history.state

    @property
    def log(self):
        return self.history.log.lines

    def do(self, action, *arguments):
        self.history.apply(lambda move: action(move, *arguments), self.dice)

    def choose(self, option_id, selection=(), who=""):
        for option in GAME.options(self.state, selection):
            if option.id == option_id and not option.barred and who in ("", option.who):
                self.do(option.call)
                return True
        return False

    def fight(self, foes):
        """Whether it was a wipe. Afterwards the GM puts the party back as it was."""
        rested = self.state.characters()
        self.do(scenes.send_encounter, foes)
        self.do(initiative.roll_initiative)
        while self.state.scene.just_fallen or (self.party_standing() and self.foes_standing()):
            if self.party_standing() and self.foes_standing() and (person := GAME.acting_member(self.state)):
                self.turn(person)
            self.do(initiative.next_turn)
        wiped = not self.party_standing()
        self.do(self._clear_up, rested)
        return wiped

    def _clear_up(self, move, rested):
        move.put_members(
            replace(each, status="dead") for each in move.state.members.values() if not each.stats.character
        )
        move.put_members(rested)
        scenes.end_scene(move)

    def party_standing(self):
        return [each for each in self.state.characters() if each.status == "standing"]

    def foes_standing(self):
        return sum(len(self.state.standing(each.id)) for each in self.state.in_scene() if each.side == "foe")

    def is_foe(self, person):
        return self.state.combatants[person.group].side == "foe"

    def turn(self, person):
        self.attack(person)

    def attack(self, person):
        plan = self.declare(person)
        if plan.force == "body" and has_condition(person, traits.RELOAD):
            self.do(fumbles.reload, person.id)
            return
        self.do(rolling.open_roll, person.id, plan, self.aim(person))
        while step := waiting.top(self.state):
            if isinstance(step, OpenRoll):
                self.on_roll(self.state.members[step.actor])
            elif isinstance(step, Damage):
                self.on_damage(step)
            if waiting.top(self.state) is step or isinstance(step, OpenRoll):
                self.choose(ACCEPT)

    def declare(self, person):
        return kept_attacks.usual_plan(self.state, person)

    def aim(self, person):
        return ()

    def percent(self):
        return outcome.read(self.state, waiting.top(self.state)).percent

    def on_roll(self, person):
        return

    def on_damage(self, step):
        return


class Misers(Table):
    """Two targets at Routine, the same weapon all night, and nothing spent that Enter would not spend."""

    def declare(self, person):
        plan = super().declare(person)
        return (
            replace(plan, targets=plan.targets if plan.name else 2, difficulty="routine")
            if person.stats.character
            else plan
        )


class Showboats(Table):
    """Four to eight targets, often at Difficult, with award dice and immediate actions. Foes hit two at random."""

    def turn(self, person):
        self.attack(person)
        person = self.state.members[person.id]
        free = person.status == "standing" and self.state.scene.order.last_interrupter != person.id
        if (
            person.stats.character
            and free
            and person.stats.sp > 3
            and self.foes_standing()
            and self.whim.random() < 0.6
        ):
            self.do(immediate_action.cut_in, person.id)
            self.attack(person)
            self.do(initiative.next_turn)

    def declare(self, person):
        if not person.stats.character:
            return Plan(targets=2)
        targets = min(self.whim.randint(4, 8), self.foes_standing())
        return Plan(targets=targets, difficulty=self.whim.choice(("challenging", "difficult")))

    def aim(self, person):
        standing = [each.id for each in self.party_standing()]
        return self.whim.sample(standing, len(standing)) if self.is_foe(person) else ()

    def on_roll(self, person):
        while self.percent() < 100 and self.choose(OptionId.AWARD_DIE, who=person.id):
            pass


class Tacticians(Table):
    """Each plays their class in their own way, and buys off any big hit. The GM gives them cover half the time."""

    def turn(self, person):
        stats = person.stats
        if person.status == "standing" and stats.class_id == "mask" and stats.form is None and stats.sp > 8:
            self.do(transformation.transform, person.id, stats.loadouts[1].powers)
            return
        if person.status == "standing" and stats.class_id == "kingpin" and stats.sp == stats.max_sp:
            self.do(command_underlings.call_underlings, person.id, "goons", 4)
        self.attack(person)

    def declare(self, person):
        stats = person.stats
        if self.is_foe(person):
            return Plan(targets=self.whim.choice((1, 2, 3)), cover=self.whim.choice((None, "difficult")))
        if stats.class_id == "veteran":
            return stats.attacks[self.whim.random() < 0.3]
        if stats.form:
            return Plan(force="energy", targets=3)
        if stats.class_id == "punk":
            return Plan(abilities=("perception",), targets=5)
        return super().declare(person)

    def on_roll(self, person):
        if self.percent() < 50 and self.whim.random() < 0.7:
            if person.stats.class_id == "punk":
                self.choose(OptionId.LUCK_UP, who=person.id)
            elif person.stats.class_id != "mask":
                self.choose(OptionId.AWARD_DIE, who=person.id)

    def on_damage(self, step):
        for hit in step.hits:
            stats = self.state.members[hit.target].stats
            if stats.character and hit.amount >= 8 and self.choose(OptionId.REDUCE, (hit.target,)):
                return


TABLES = (Misers, Showboats, Tacticians)
