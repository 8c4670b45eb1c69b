"""Strike Rank's Action panel: tasks and attacks, then damage and Luck."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from gorefest_desktop.games.common import Result
from gorefest_desktop.games.strike_rank import actions, points, ranks, reading, successes
from gorefest_desktop.games.strike_rank.state import GameState, Plan, RankMember, Stats
from gorefest_desktop.games.strike_rank.tables import TABLES, TASKS
from gorefest_desktop.wording import percent
from gorefest_ui.games.common.check_panel import CheckPanel, Prompt, weapon_after
from gorefest_ui.games.strike_rank.offers import RankDesk, halving_offer
from gorefest_ui.games.strike_rank.plan_form import PlanForm
from gorefest_ui.widgets.offers import Offer

_MOST_BUTTONS = 4


class ActionPanel(CheckPanel[Stats, GameState]):
    def __init__(self, desk: RankDesk) -> None:
        super().__init__(desk)
        self.chosen = Plan()
        self.form = PlanForm(lambda: self._choose(self.form.edited(self.chosen)))
        self.form.damage.returnPressed.connect(self.accept)
        self.set_form(self.form.layout)

    def begin(self, actor: RankMember) -> None:
        self.chosen = reading.usual_plan(self.desk.state, actor)

    def basis(self, actor: RankMember) -> object:
        return actor.stats.weapons

    def plan(self, actor: RankMember) -> Prompt[Stats, GameState]:
        state, plan = self.desk.state, self.chosen
        self.form.show_plan(actor.stats, plan)
        target = self._target(actor)
        rating = reading.action_sum(actor.stats, plan)
        guard = reading.defence_sum(target, plan) if target else None
        attempt = reading.attempt(state, actor, plan, guard)
        chance = percent(float(successes.CHECK.odds(attempt).success))
        return Prompt(
            f"Roll {rating.value} + d10",
            partial(actions.roll, actor_id=actor.id, plan=plan, target_id=target.id if target else ""),
            "d10, any second die" + ", then theirs" * bool(guard),
            (),
            f"{chance} to {'hit' if plan.weapon else 'succeed'} · {rating}",
            self._aim(target, guard),
            attempt,
        )

    def waiting(self) -> tuple[str, Prompt[Stats, GameState]] | None:
        state = self.desk.state
        hit = reading.open_hit(state)
        if hit is None or hit.weapon is None:
            return None
        title = f"{state.members[hit.test.member].name} → {state.members[hit.target].name}"
        return title, Prompt(f"Roll {hit.weapon.harm.title()} damage", actions.roll_damage, hit.weapon.damage)

    def is_finished(self, actor: RankMember) -> bool:
        return ranks.is_finished(self.desk.state, actor)

    def results(self) -> Sequence[Result]:
        return reading.results(self.desk.state)

    def actor_offers(self, actor: RankMember) -> Sequence[Offer]:
        chosen, stats = self.chosen, actor.stats
        in_hand = chosen.weapon.name if chosen.weapon else None
        offers = [
            Offer(each.name[:20], partial(self._choose, reading.attack_plan(each)), "Key: K", on=each.name == in_hand)
            for each in (*stats.weapons[:_MOST_BUTTONS], reading.UNARMED)
        ]
        aiming = chosen.task == "Aim"
        tip = "Give up this round’s attacks for one at the end, with a bonus."
        offers += [
            Offer("Aim", partial(self._choose, reading.task_plan(TASKS["Aim"])), tip, on=aiming),
            Offer("Task", partial(self._choose, reading.task_plan(TASKS["Notice"])), on=not (in_hand or aiming)),
        ]
        return offers + self._boost_offers(actor, stats.now.lucky_roll, "")

    def result_offers(self) -> Sequence[Offer]:
        state = self.desk.state
        lucky = (person for person in map(state.members.__getitem__, state.own.fresh) if person.stats.luck)
        offers = [halving_offer(self.desk, person) for person in islice(lucky, _MOST_BUTTONS)]
        if hit := reading.open_hit(state):
            attacker = state.members[hit.test.member]
            offers += self._boost_offers(attacker, attacker.stats.now.lucky_damage, " damage")
        return [*offers, *self.drop_offers()]

    def boost(self) -> None:
        """Luck on whatever Enter would roll."""
        if hit := reading.open_hit(self.desk.state):
            self.desk.do(points.boost, hit.test.member, damage=True)
        else:
            self.desk.do(points.boost, self.need_actor().id)

    def next_weapon(self) -> None:
        actor = self.need_actor()
        in_hand = self.chosen.weapon.name if self.chosen.weapon else ""
        self._choose(reading.attack_plan(weapon_after(actor, (*actor.stats.weapons, reading.UNARMED), in_hand)))

    def _boost_offers(self, person: RankMember, spent: bool, what: str) -> list[Offer]:
        tip = f"Spend one of {person.stats.luck} Luck Points. Key: L"
        offer = Offer(f"Luck +{TABLES.luck_bonus}{what}", partial(self.desk.run, "luck-boost"), tip, on=spent)
        return [offer] if spent or person.stats.luck else []

    def _choose(self, plan: Plan) -> None:
        self.chosen = plan
        self.form_edited()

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
