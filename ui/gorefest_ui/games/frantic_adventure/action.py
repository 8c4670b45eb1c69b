"""The Action panel: fists, guns, tests, fear, movement and driving, and the rolls that follow a hit."""

from collections.abc import Iterator, Sequence
from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.acting import aimed_at
from gorefest_desktop.games.frantic_adventure.reference import ratings_text
from gorefest_desktop.games.frantic_adventure.rules import people, turns
from gorefest_desktop.games.frantic_adventure.rules.actions import act, attackers, targets_for, usual_mode
from gorefest_desktop.games.frantic_adventure.rules.ratings import rating
from gorefest_desktop.games.frantic_adventure.state import (
    Blow,
    Deed,
    FranticMember,
    FranticOption,
    GameState,
    GameStep,
    Stats,
)
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, weapons_for
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import Desk
from gorefest_ui.games.common.check_panel import CheckPanel, Prompt
from gorefest_ui.games.common.chips import Chip
from gorefest_ui.games.frantic_adventure.prompts import blow_prompt, deed_prompt
from gorefest_ui.games.frantic_adventure.settings import Draft, chips
from gorefest_ui.widgets.offers import Offer


class FranticActionPanel(CheckPanel[Stats, GameState, GameStep]):
    def __init__(self, desk: Desk[Stats, GameState, GameStep]) -> None:
        super().__init__(desk)
        self.draft = Draft()
        self._usual: object = None

    def begin(self, actor: FranticMember) -> None:
        self.draft = replace(self.draft, skills=frozenset(), speed=actor.stats.speed)
        if (usual := (actor.group, self.basis(actor))) != self._usual:  # a group's members go on as the first did
            self._usual = usual
            mode, weapon = usual_mode(self.desk.state, actor), actor.stats.weapon
            self.draft = replace(self.draft, mode=mode, weapon=weapon, hindrances=frozenset(), modifier=0, together=1)

    def basis(self, actor: FranticMember) -> object:
        return actor.stats.weapon, usual_mode(self.desk.state, actor)

    def plan(self, actor: FranticMember) -> Prompt[Stats, GameState, GameStep]:
        weapons = [each.name for each in weapons_for(actor.stats)]
        if self.draft.weapon not in weapons:
            self.draft = replace(self.draft, weapon=weapons[0])
        return deed_prompt(self.desk.state, self._deed(actor))

    def settings(self, actor: FranticMember) -> Iterator[Chip]:
        return chips(self.desk, actor, self.draft, self._deed(actor), self._put)

    def standing(self, actor: FranticMember) -> str:
        left = turns.actions_left(self.desk.state, actor)
        return ("" if left is None else f"{counted(left, 'action')} left · ") + ratings_text(actor.stats)

    def is_finished(self, actor: FranticMember) -> bool:
        return turns.is_finished(self.desk.state, actor)

    def rolled(self, actor: FranticMember) -> None:
        if self.draft.mode == "fear":  # it takes no action, so nothing else would stop Enter repeating it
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
        if desk.state.scene.order.interrupts and not self.is_finished(actor):
            offers.append(Offer("End the interrupt", partial(desk.run, "next-turn")))
        return offers

    def choose_mode(self, mode: str) -> None:
        self._put(replace(self.draft, mode=mode))

    def _put(self, draft: Draft) -> None:
        self.draft = draft
        self.settings_changed()

    def _deed(self, actor: FranticMember) -> Deed:
        state, draft = self.desk.state, self.draft
        alone, mode, modifier, skills = (actor.id,), draft.mode, draft.modifier, tuple(sorted(draft.skills))
        match mode:
            case "move":
                return Deed("move", alone, running=draft.running, rough=draft.rough)
            case "drive":
                return Deed(draft.driving, alone, modifier=modifier, speed=draft.speed, safe_speed=draft.safe_speed)
            case "test":
                return Deed("test", alone, attribute=draft.attribute, modifier=modifier, skills=skills, free=draft.free)
            case "fear":
                facing = tuple(each.id for each in aimed_at(state, actor, self.desk.selection)[:1])
                return Deed("fear", alone, facing, modifier=modifier, skills=skills)
        return Deed(
            "shoot" if mode == "shoot" else "punch",
            attackers(state, actor, draft.together),
            self._targets(actor),
            modifier=modifier,
            skills=skills,
            weapon=draft.weapon if mode == "shoot" else "",
            hindrances=len(draft.hindrances) if mode == "shoot" else 0,
            lethal=draft.lethal,
        )

    def _targets(self, actor: FranticMember) -> tuple[str, ...]:
        return targets_for(self.desk.state, actor, self.desk.selection)
