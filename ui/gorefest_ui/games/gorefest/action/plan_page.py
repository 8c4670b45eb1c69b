"""Before the roll: who acts, how, and at whom."""

from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.results import Face
from gorefest_desktop.games.gorefest.actions import action_preview, kept_attacks, rolling
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.ability_text import attack_text
from gorefest_desktop.games.gorefest.core.groups import has_acted
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.stats import DICE, Plan
from gorefest_desktop.games.gorefest.psionics import psionic_actions
from gorefest_desktop.games.gorefest.resolution import action_pool, action_table
from gorefest_desktop.games.gorefest.resolution.action_pool import POOL_CYBERNETICS
from gorefest_desktop.games.gorefest.resolution.chances import Check, chance_summary
from gorefest_desktop.games.gorefest.resolution.targets import aim, declared
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import dice_text, listed, title_of
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.games.common.action_panel import next_after
from gorefest_ui.games.gorefest.action.page import Page
from gorefest_ui.games.gorefest.action.plan_form import PlanForm
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.dice_tray import DiceTray
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import boxed, button, card, column, hint, label, row, set_role
from gorefest_ui.widgets.offers import Offer, OfferStrip


class PlanPage(Page):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self.actor: GoreMember | None = None
        self.plan = Plan()
        self._occasion: object = None  # the plan and the picked member hold until this changes
        self._picked = ""
        self._formed: object = None
        self.member: Choice[str] = Choice(on_change=self._pick_member)
        self.member.setToolTip("The member who acts: they pay the SP and suffer any fumble.")
        self.title.setFixedHeight(self.member.sizeHint().height())
        self.options = OfferStrip()
        self.form = PlanForm()
        self.form.edited.connect(lambda: self._set_plan(self.form.edited_plan(self.plan)))
        self.tray = DiceTray()
        self.chances = label(wrap=True)
        self.aim = label(role="warning", wrap=True)
        self.roll = desk.stage.commands.button("accept", "Roll", "primary")
        self.empty = hint("Roll initiative (I), or select anyone to roll for them.")
        self.acted = False
        self._again_in: object = None  # the state in which the GM asked for another action
        self.again = button("Act again", self._act_again)
        self.body = boxed(
            column(
                row(self.title, None, self.member),
                self.form,
                card(column(self.tray, self.chances, self.aim, gap=2)),
                row(self.real_dice, self.again, self.roll, grow=self.real_dice),
                self.options,  # last, as its height varies and the rest should stay put from turn to turn
                None,
                gap=4,
            )
        )
        column(self.empty, self.body, on=self)

    def refresh(self) -> None:
        state = self.desk.state
        self.actor = person = self._find_actor()
        self.empty.setVisible(person is None)
        self.body.setVisible(person is not None)
        if person is None:
            self.desk.set_check(None)
            return
        combatant = state.combatants[person.group]
        able = state.able(combatant.id)
        group = len(combatant.members) > 1
        self.title.setText(combatant.name[:28] if group else person.name[:40])
        self.acted = has_acted(state, combatant.id) and self._again_in is not state
        self.again.setVisible(self.acted)
        self.roll.setVisible(not self.acted)
        self.real_dice.setEnabled(not self.acted)
        self.member.setVisible(group)
        if group:
            self.member.set_options((each.id, each.name) for each in able or [person])
            self.member.set_value(person.id)
        if self._formed != (person.stats, self.plan):
            self._formed = (person.stats, self.plan)
            self.form.show_plan(state, person, self.plan)
            self.options.show_offers([*self._attack_offers(person), *self._extra_offers(person)])
        self._show_pool(person)

    def accept(self) -> None:
        if self.actor is None:
            self.desk.notify(self.empty.text())
        elif not self.acted:
            self.real_dice.do(self._roll_for(self.actor))

    def next_attack(self) -> None:
        kept = self.actor.stats.attacks if self.actor else ()
        self._set_plan(next_after(kept, self.plan.name, "No kept attacks yet. Set one up, then press “Keep as…”."))

    def _roll_for(self, person: GoreMember) -> Call[GoreMove]:
        aimed = aim(self.desk.state, person, self.desk.selection)
        return Call(rolling.open_roll, person.id, self.plan, aimed, at_all=True)

    def _find_actor(self) -> GoreMember | None:
        state, selection = self.desk.state, self.desk.selection
        person = action_preview.would_act(state, selection)
        if person is None:
            return None
        if (occasion := action_preview.occasion(state, selection)) != self._occasion:
            self._occasion, self.plan, self._picked = occasion, kept_attacks.usual_plan(state, person), ""
            self.real_dice.setText("")
        picked = state.members.get(self._picked)
        return picked if picked and picked.group == person.group else person

    def _act_again(self) -> None:
        self._again_in = self.desk.state
        self.refresh()

    def _show_pool(self, person: GoreMember) -> None:
        state, plan = self.desk.state, self.plan
        pool = action_pool.action_pool(state, person, plan)
        self.tray.show_dice([Face(sides, label=name) for sides, name in pool])
        sides = tuple(die.sides for die in pool)
        self.real_dice.setPlaceholderText(f"Type real dice: {dice_text(sides)}")
        targets = declared(state, person, plan, self.desk.selection)
        names = listed([state.members[each].name for each in targets])
        if not targets:
            self.aim.setText("No enemy is standing. Ctrl+E ends the scene." if state.scene.order.round else "")
        elif self.acted:
            self.aim.setText(f"{person.name} has acted. N for the next turn.")
        else:
            self.aim.setText(f"At {names}" if plan.kind == "attack" or plan.resistance else "")
        resisting = action_pool.resistance_pool(state, state.members[targets[0]], plan) if targets else []
        check = Check.of(traits.real_self(state, person.id), plan, sides, tuple(die.sides for die in resisting))
        self.chances.setText(chance_summary(state.own.house, check) if pool else "Pick a skill or an ability.")
        self.desk.set_check(check if pool else None)
        price = psionic_actions.price(person, plan, action_table.column_of(person, plan))
        warning = self.desk.warning(self._roll_for(person)) if price else ""
        cost = f" · {price}{'+' if plan.resistance else ''} SP" if price else ""
        self.roll.setText(f"Roll{cost}{f' ⚠ {warning}' if warning else ''}")
        set_role(self.roll, "warning" if warning else "primary")

    def _attack_offers(self, person: GoreMember) -> list[Offer]:
        offers = [
            Offer(
                f"{plan.name[:24]}: {attack_text(plan)}", partial(self._set_plan, plan), "Key: K", on=plan == self.plan
            )
            for plan in person.stats.attacks
        ]
        if self.plan in person.stats.attacks:
            return [*offers, Offer("Forget", partial(self._forget, self.plan.name), "Forget this attack")]
        return [*offers, Offer("Keep as…", self._ask_name, "Keep this action under a name, for one click next time.")]

    def _extra_offers(self, person: GoreMember) -> list[Offer]:
        extra = self.plan.extra
        offers = [Offer("Add a die", choices=lambda: [Offer(f"d{die}", partial(self._add_extra, die)) for die in DICE])]
        parts = person.stats.character.cybernetics if person.stats.character else ()
        offers += [
            Offer(f"+ Cybernetic {title_of(part.kind)} d{part.die}", partial(self._add_extra, part.die))
            for part in parts
            if part.kind in POOL_CYBERNETICS
        ]
        if extra:
            offers.append(Offer(f"Remove {dice_text(extra)}", lambda: self._set_plan(replace(self.plan, extra=()))))
        return offers

    def _add_extra(self, sides: int) -> None:
        self._set_plan(replace(self.plan, extra=(*self.plan.extra, sides)))

    def _set_plan(self, plan: Plan) -> None:
        self.plan, self._formed = plan, None
        self.refresh()

    def _pick_member(self) -> None:
        self._picked = self.member.value()
        self.refresh()

    def _forget(self, name: str) -> None:
        if self.actor:
            self.desk.do(kept_attacks.forget_attack, self.actor.group, name)

    def _ask_name(self) -> None:
        if self.actor:
            group, plan = self.actor.group, self.plan

            def keep(name: str) -> None:
                self.desk.apply(lambda move: kept_attacks.keep_attack(move, group, replace(plan, name=name)))

            TextDialog(self.desk, "Keep this attack", "Name", keep, plan.name).open()
