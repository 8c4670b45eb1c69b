"""Strike Rank's Action panel: tasks and attacks, then damage and Luck."""

from collections.abc import Iterator, Sequence
from functools import partial

from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.games.strike_rank.rules import actions, points, ranks, reading, successes
from gorefest_desktop.games.strike_rank.state import (
    GameState,
    GameStep,
    OpenHit,
    Plan,
    RankMember,
    RankOption,
    State,
    Stats,
)
from gorefest_desktop.games.strike_rank.tables import TABLES
from gorefest_desktop.wording import percent
from gorefest_ui.desk.commands import key_of
from gorefest_ui.games.common.check_panel import CheckPanel, Prompt
from gorefest_ui.games.common.chips import Chip
from gorefest_ui.games.strike_rank.offers import RankDesk, move_offers
from gorefest_ui.games.strike_rank.settings import Settings
from gorefest_ui.widgets.offers import Offer


class RankActionPanel(CheckPanel[Stats, GameState, GameStep]):
    def __init__(self, desk: RankDesk) -> None:
        super().__init__(desk)
        self.real_dice.option_keys += desk.stage.commands.letters("luck-boost", "luck-halve")
        self.chosen = Plan()

    def begin(self, actor: RankMember) -> None:
        self.chosen = reading.usual_plan(self.desk.state, actor)

    def basis(self, actor: RankMember) -> object:
        return actor.stats.weapons

    def plan(self, actor: RankMember) -> Prompt[Stats, GameState, GameStep]:
        state, plan = self.desk.state, self.chosen
        target = self._target(actor)
        rating = reading.action_sum(actor.stats, plan)
        guard = reading.defence_sum(state.own.house, target, plan) if target else None
        attempt = reading.attempt(state, actor, plan, guard)
        chance = percent(float(successes.CHECK.odds(attempt).success))
        typing = "d10, any second die"
        return Prompt(
            f"Roll {rating.value} + d10",
            partial(actions.roll, actor_id=actor.id, plan=plan, target_id=target.id if target else ""),
            self.typing_against(typing, target, "d10") if target and guard else typing,
            (Face(10),),
            f"{chance} to {'hit' if plan.weapon else 'succeed'} · {rating}",
            self._aim(target, guard),
            attempt,
            f"{rating.value} + d10" + (f" vs {guard.value} + d10" if guard else ""),
            lacks_target=plan.weapon is not None and target is None,
        )

    def settings(self, actor: RankMember) -> Iterator[Chip]:
        return Settings(self.desk, actor.stats, self.chosen, self._choose).chips()

    def step_prompt(self, step: OpenHit, default: RankOption) -> tuple[str, Prompt[Stats, GameState, GameStep]]:
        members = self.desk.state.members
        title = f"{members[step.attacker].name} → {members[step.target].name}"
        return title, Prompt(default.label, default.call, f"Total of {step.weapon.damage}")

    def is_finished(self, actor: RankMember) -> bool:
        return ranks.is_finished(self.desk.state, actor)

    def results(self, state: State) -> Sequence[Result]:
        return reading.results(state)

    def actor_offers(self, actor: RankMember) -> Sequence[Offer]:
        stats, offers = actor.stats, move_offers(self.desk, actor)
        if stats.luck or stats.now.lucky_roll:
            boost, tip = (
                self.desk.deferred(points.boost, actor.id),
                f"Spend one of {stats.luck} Luck Points. Key: {key_of('luck-boost')}",
            )
            offers.append(Offer(f"Luck: +{TABLES.luck_bonus} to the next roll", boost, tip, on=stats.now.lucky_roll))
        return offers

    def change_weapon(self) -> None:
        actor = self.need_actor()
        in_hand = self.chosen.weapon.name if self.chosen.weapon else ""
        self._choose(reading.attack_plan(self.next_weapon((*actor.stats.weapons, reading.UNARMED), in_hand)))

    def _choose(self, plan: Plan) -> None:
        self.chosen = plan
        self.settings_changed()

    def _target(self, actor: RankMember) -> RankMember | None:
        state = self.desk.state
        if self.chosen.weapon:
            return reading.opponent(state, actor, self.desk.selection)
        return self.patient(actor) if actions.effect_of(self.chosen) in ("bandage", "treat") else None

    def _aim(self, target: RankMember | None, guard: reading.Sum | None) -> str:
        if self.chosen.weapon is None:
            return f"For {target.name}. Select another to change that." if target else ""
        if target is None:
            return "Select whom to attack."
        if guard:
            return f"At {target.name}: {guard}."
        spent = self.chosen.defence != "none" and target.status == "standing"
        return f"At {target.name}, who {'has no defences left this round' if spent else 'does not defend'}."
