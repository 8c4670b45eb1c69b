"""Fang's Action panel: checks, challenges and attacks, then whatever follows from them."""

from collections.abc import Iterator, Sequence
from functools import partial

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.results import Face, Result
from gorefest_desktop.games.fang.rules import actions, reading, rounds, wild
from gorefest_desktop.games.fang.state import FangMember, FangOption, GameState, GameStep, Hazards, Plan, State, Stats
from gorefest_desktop.games.fang.tables import TABLES, difficulty
from gorefest_desktop.wording import listed, percent, title_of
from gorefest_ui.desk.commands import key_of
from gorefest_ui.games.common.check_panel import CheckPanel, Prompt
from gorefest_ui.games.common.chips import Chip
from gorefest_ui.games.fang.offers import FangDesk, release_offer, stance_offers
from gorefest_ui.games.fang.settings import Settings
from gorefest_ui.widgets.offers import Offer, below, pop_up

_MOST_HELD = 4


class FangActionPanel(CheckPanel[Stats, GameState, GameStep]):
    def __init__(self, desk: FangDesk) -> None:
        super().__init__(desk)
        self.real_dice.option_keys += desk.stage.commands.letters("cinema-point", "cinema-defence")
        self.chosen = Plan()

    def begin(self, actor: FangMember) -> None:
        self.chosen = reading.usual_plan(self.desk.state, actor)

    def basis(self, actor: FangMember) -> object:
        return actor.stats.weapons

    def plan(self, actor: FangMember) -> Prompt[Stats, GameState, GameStep]:
        state, plan = self.desk.state, self.chosen
        target = self._target(actor)
        rolling = reading.setup(state, actor, plan, target)
        attempt = reading.attempt(actor, plan, rolling)
        odds = wild.CHECK.odds(attempt)
        chances = [f"{percent(float(odds.success))} to {'hit' if plan.mode == 'attack' else 'succeed'}"]
        if rolling.from_hiding or (rolling.against and reading.can_execute(plan, rolling.evasion)):
            chances.append(f"{percent(float(odds.extras[0].value))} to execute")
        typing = "Total, or [wild die first]"
        return Prompt(
            f"Roll {attempt.rating}d",
            partial(actions.roll, actor_id=actor.id, plan=plan, target_id=target.id if target else ""),
            self.typing_against(typing, target, "total") if target and rolling.against else typing,
            (Face(6, label="Wild die", mark="best"), *[Face(6)] * (attempt.rating - 1)),
            " · ".join(chances),
            self._aim(target, rolling),
            attempt,
            f"{attempt.rating}d vs {f'{rolling.against}d' if rolling.against else rolling.needed}",
            lacks_target=plan.mode == "attack" and target is None,
        )

    def settings(self, actor: FangMember) -> Iterator[Chip]:
        rolling = reading.setup(self.desk.state, actor, self.chosen, self._target(actor))
        return Settings(self.desk, actor, self.chosen, self._choose).chips(rolling)

    def step_prompt(self, step: GameStep, default: FangOption) -> tuple[str, Prompt[Stats, GameState, GameStep]]:
        state = self.desk.state
        if isinstance(step, Hazards):
            victims = listed([f"{state.members[each.member].name} ({each.dice}d {each.cause})" for each in step.due], 6)
            return "Hazards", Prompt(default.label, default.call, "Damage vs absorbing", chances=victims)
        challenge = step.challenge
        names = (state.members[each].name for each in (challenge.throw.member, challenge.target) if each)
        _, dice = reading.follow_up(state, challenge) or ("", "")
        return " → ".join(dict.fromkeys(names)), Prompt(default.label, default.call, dice)

    def is_finished(self, actor: FangMember) -> bool:
        return rounds.is_finished(self.desk.state, actor)

    def rolled(self, actor: FangMember) -> None:
        if actions.is_sneak(self.chosen):  # it takes no action, so nothing else would stop Enter repeating it
            self.begin(actor)

    def results(self, state: State) -> Sequence[Result]:
        return reading.results(state)

    def actor_offers(self, actor: FangMember) -> Sequence[Offer]:
        state = self.desk.state
        offers = stance_offers(self.desk, actor)
        if rounds.won_initiative(state, actor) and not actor.stats.now.held:
            offers.append(
                Offer(
                    "Hold", partial(self.desk.run, "hold"), f"Act at any later point this round. Key: {key_of('hold')}"
                )
            )
        return offers

    def hold(self) -> None:
        self.desk.do(rounds.hold, self.need_actor().id)

    def offer_tasks(self) -> None:
        actor = self.need_actor()
        pop_up(self, Settings(self.desk, actor, self.chosen, self._choose).tasks(), below(self.title))

    def change_weapon(self) -> None:
        actor = self.need_actor()
        weapon = self.next_weapon(actor.stats.weapons, self.chosen.weapon.name)
        self._choose(reading.attack_plan(self.desk.state, weapon))

    def _choose(self, plan: Plan) -> None:
        self.chosen = plan
        self.settings_changed()

    def _target(self, actor: FangMember) -> FangMember | None:
        state = self.desk.state
        if self.chosen.purpose in actions.TENDING:
            return self.patient(actor)
        if self.chosen.mode == "check":
            return None
        if self.chosen.mode == "opposed":
            return reading.rival(state, actor, self.desk.selection, self.chosen)
        return reading.opponent(state, actor, self.desk.selection)

    def _aim(self, target: FangMember | None, rolling: reading.Setup) -> str:
        plan = self.chosen
        if plan.mode == "check":
            return f"{title_of(plan.purpose)} for {target.name}. Select another to change that." if target else ""
        if target is None:
            return "Select whom it is against."
        if rolling.against:
            how = f"who rolls {rolling.evasion} {rolling.against}d"
        elif rolling.from_hiding:
            sneak = difficulty(self.desk.state.own.house, "moderate")
            multiplied = f"{sneak} for ×{plan.weapon.multiplier}, " * (plan.skill == "Melee")
            how = f"from hiding: {rolling.needed} hits, {multiplied}{TABLES.complex} executes"
        else:
            how = f"whose Full Dodge is {rolling.needed - 1}" if rolling.evasion else "who does not defend"
        unseen = [each.name for each in self.desk.selected() if each.stats.now.sneaking and each != self.actor]
        if unseen and plan.mode == "attack":
            return f"At {target.name}, {how}. Unseen until a Search finds them: {listed(unseen)}."
        return f"At {target.name}, {how}. Select another to change that."

    def result_offers(self) -> Iterator[Offer]:
        state = self.desk.state
        if waiting.top(state):
            return
        holding = [each for each in state.standing_in_scene() if each.stats.now.held]
        yield from (release_offer(self.desk, each) for each in holding[:_MOST_HELD])
        if (lead := rounds.lead(state)) and rounds.can_roll_again(state, lead.holder):
            text = f"{rounds.holder_name(state, lead.holder)[:20]}: leverage {lead.total}"
            tip = self.desk.stage.commands.tip("leverage")
            yield Offer(text, partial(self.desk.run, "leverage"), tip, on=lead.leveraged)
