"""The Action panel: fists, guns, tests, fear, movement and driving, and the rolls that follow a hit."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.acting import aimed_at
from gorefest_desktop.games.frantic_adventure import people, turns
from gorefest_desktop.games.frantic_adventure.actions import act, attackers, targets_for, usual_mode
from gorefest_desktop.games.frantic_adventure.ratings import attribute_of, optional_bonuses, rating
from gorefest_desktop.games.frantic_adventure.reference import ratings_text
from gorefest_desktop.games.frantic_adventure.state import (
    MAX_SPEED,
    ROLLED,
    Blow,
    Deed,
    DeedKind,
    FranticMember,
    FranticOption,
    GameState,
    GameStep,
    Stats,
)
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, TABLES, weapons_for
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.check_panel import CheckPanel, Prompt
from gorefest_ui.games.frantic_adventure.prompts import blow_prompt, deed_prompt
from gorefest_ui.widgets.fields import Choice, Segmented, Spinner
from gorefest_ui.widgets.kit import boxed, column, label, row
from gorefest_ui.widgets.offers import Offer, OfferStrip

_MOST_TOGETHER = 10

MODES = (
    ("punch", "Fists"),
    ("shoot", "Shoot"),
    ("test", "Test"),
    ("fear", "Fear"),
    ("move", "Move"),
    ("drive", "Drive"),
)


class FranticActionPanel(CheckPanel[Stats, GameState, GameStep]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep]) -> None:
        super().__init__(desk)
        changed = self.form_edited
        self.ratings = label(role="muted", wrap=True)
        self.mode = Segmented(MODES, changed, name="Action")
        self.weapon: Choice[str] = Choice(on_change=changed)
        self.weapon.setAccessibleName("Weapon")
        self.hindrances = Segmented(
            [(each, each) for each in TABLES.hindrances], changed, several=True, name="Against the shot"
        )
        self.attribute = Segmented([(each, each.upper()) for each in ROLLED], changed, name="Attribute")
        self.attribute.set_value("stunts")
        self.gait = Segmented(((False, "Walk"), (True, "Run")), changed, name="Gait")
        self.driving: Segmented[DeedKind] = Segmented(
            (("speed", "Change speed"), ("bend", "Take a bend")), changed, name="Driving"
        )
        self.lethal, self.rough, self.free = map(QCheckBox, ("To kill", "Rough ground", "Takes no action"))
        self.lethal.setToolTip("A hero who is hit takes a wound, in place of being knocked out.")
        for box in (self.lethal, self.rough, self.free):
            box.clicked.connect(lambda: changed())
        self.modifier, self.together = Spinner(-9, 9, changed), Spinner(1, _MOST_TOGETHER, changed)
        self.speed, self.safe_speed = Spinner(0, MAX_SPEED, changed), Spinner(0, MAX_SPEED, changed)
        self.safe_speed.set_value(18)
        self.skills = OfferStrip()
        self._ticked: set[str] = set()
        self._usual: object = None
        self._together = _named("Attackers", self.together)
        numbers = {
            _named("Speed", self.speed): ("speed", "bend"),
            _named("Safe speed", self.safe_speed): ("bend",),
            _named("Modifier", self.modifier): ("punch", "shoot", "test", "fear", "grip", "bend"),
        }
        lines: dict[QWidget, tuple[str, ...]] = {
            self.weapon: ("shoot",),
            self.hindrances: ("shoot",),
            self.attribute: ("test",),
            boxed(row(self.gait, self.rough, None)): ("move",),
            self.driving: ("speed", "bend"),
        }
        self._parts = {**lines, **numbers, self.lethal: ("punch",), self.free: ("test",)}
        last = row(*numbers, self._together, self.lethal, self.free, None, gap=10)
        self.set_form(column(self.ratings, self.mode, *lines, last, self.skills, gap=4))

    def begin(self, actor: FranticMember) -> None:
        self._ticked.clear()
        self.speed.set_value(actor.stats.speed)
        if (usual := (actor.group, self.basis(actor))) != self._usual:  # a group's members go on as the first did
            self._usual = usual
            self.mode.set_value(usual_mode(self.desk.state, actor))
            self._list_weapons(actor)
            self.weapon.set_value(actor.stats.weapon)
            self.hindrances.set_values(())
            self.modifier.set_value(0)
            self.together.set_value(1)

    def basis(self, actor: FranticMember) -> object:
        return actor.stats.weapon, usual_mode(self.desk.state, actor)

    def plan(self, actor: FranticMember) -> Prompt[Stats, GameState, GameStep]:
        state = self.desk.state
        self._list_weapons(actor)
        deed = self._deed(actor)
        left = turns.actions_left(state, actor)
        actions = "" if left is None else f"{counted(left, 'action')} left · "
        self.ratings.setText(actions + ratings_text(actor.stats))
        for part, kinds in self._parts.items():
            part.setVisible(deed.kind in kinds)
        self._together.setVisible(deed.kind in ("punch", "shoot") and len(state.combatants[actor.group].members) > 1)
        bonuses = {} if deed.kind == "bend" else optional_bonuses(actor.stats, attribute_of(deed))
        self.skills.show_offers(
            [Offer(f"{name} {n:+}", partial(self._tick, name), on=name in self._ticked) for name, n in bonuses.items()]
        )
        return deed_prompt(state, deed)

    def is_finished(self, actor: FranticMember) -> bool:
        return turns.is_finished(self.desk.state, actor)

    def rolled(self, actor: FranticMember) -> None:
        if self.mode.value() == "fear":  # it takes no action, so nothing else would stop Enter repeating it
            self._usual = None
            self.begin(actor)

    def step_prompt(self, step: Blow, default: FranticOption) -> tuple[str, Prompt[Stats, GameState, GameStep]]:
        return blow_prompt(self.desk.state, step, default)

    def actor_offers(self, actor: FranticMember) -> Sequence[Offer]:
        desk, stats = self.desk, actor.stats
        offers = []
        if stats.needs_slap:
            offers.append(Offer("Slapped", desk.deferred(people.slap, actor.id), "Allows another Get a Grip."))
        elif stats.shaken:
            grip = partial(self.real_dice.do, Call(act, Deed("grip", (actor.id,))))
            offers.append(Offer(f"Get a Grip ({rating(stats, 'guts')})", grip, "An action: GUTS -2.", primary=True))
        if "hypnotist" in stats.skills:
            stare = partial(self.real_dice.do, Call(act, Deed("hypnotise", (actor.id,), self._targets(actor))))
            offers.append(Offer("Hypnotise", stare, SKILLS["hypnotist"].text))
        if turns.actions_left(desk.state, actor):
            offers.append(Offer("Other action", desk.deferred(turns.other_action, actor.id), "Counts one off."))
        if desk.state.scene.order.interrupts:
            offers.append(Offer("End the interrupt", partial(desk.run, "next-turn")))
        return offers

    def choose_mode(self, mode: str) -> None:
        self.mode.set_value(mode)
        self.form_edited()

    def _deed(self, actor: FranticMember) -> Deed:
        state, mode = self.desk.state, self.mode.value()
        alone, modifier, skills = (actor.id,), self.modifier.value(), tuple(sorted(self._ticked))
        match mode:
            case "move":
                return Deed("move", alone, running=self.gait.value(), rough=self.rough.isChecked())
            case "drive":
                speed, safe = self.speed.value(), self.safe_speed.value()
                return Deed(self.driving.value(), alone, modifier=modifier, speed=speed, safe_speed=safe)
            case "test":
                attribute, free = self.attribute.value(), self.free.isChecked()
                return Deed("test", alone, attribute=attribute, modifier=modifier, skills=skills, free=free)
            case "fear":
                facing = tuple(each.id for each in aimed_at(state, actor, self.desk.selection)[:1])
                return Deed("fear", alone, facing, modifier=modifier, skills=skills)
        return Deed(
            "shoot" if mode == "shoot" else "punch",
            attackers(state, actor, self.together.value()),
            self._targets(actor),
            modifier=modifier,
            skills=skills,
            weapon=self.weapon.value() if mode == "shoot" else "",
            hindrances=len(self.hindrances.values()) if mode == "shoot" else 0,
            lethal=self.lethal.isChecked(),
        )

    def _targets(self, actor: FranticMember) -> tuple[str, ...]:
        return targets_for(self.desk.state, actor, self.desk.selection)

    def _list_weapons(self, actor: FranticMember) -> None:
        self.weapon.set_options(
            (w.name, f"{w.name}  ·  {w.dice}d6{f' at {w.modifier:+}' * bool(w.modifier)}  ·  {w.short}″/{w.long}″")
            for w in weapons_for(actor.stats)
        )

    def _tick(self, name: str) -> None:
        self._ticked ^= {name}
        self.form_edited()


def _named(text: str, field: QWidget) -> QWidget:
    field.setAccessibleName(text)
    return boxed(row(label(text, "muted"), field))
