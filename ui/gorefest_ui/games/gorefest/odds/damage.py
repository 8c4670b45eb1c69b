"""The chance that a hit drops its target."""

from fractions import Fraction

from PySide6.QtWidgets import QWidget

from gorefest_desktop.games.gorefest.actions.action_preview import Prospect, drop_chance
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import CAN_BE_HURT
from gorefest_desktop.games.gorefest.damage import bounty_table
from gorefest_desktop.games.gorefest.damage.damage_rolls import HARMS, Harm, damage_dice, damage_odds
from gorefest_desktop.games.gorefest.model.state import GoreMember, HouseRules
from gorefest_desktop.games.gorefest.resolution.plans import damage_of
from gorefest_desktop.wording import percent
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import button, card, column, label, row, sized


class DamageOdds(QWidget):
    """Starts from the damage of the action in hand; the GM's own pick holds until that changes."""

    def __init__(self, desk: GoreDesk) -> None:
        super().__init__()
        self._desk = desk
        self._house: HouseRules | None = None
        self._planned: tuple[str, Harm, bool] | None = None
        self._target: GoreMember | None = None
        self._hit: Fraction | None = None
        self.harm: Choice[Harm] = Choice(on_change=self._show_verdict)
        self.harm.setAccessibleName("Damage")
        self.brutal = button("Brutal", self._show_verdict, tip="Brutal Damage: the higher of two rolls")
        self.brutal.setCheckable(True)
        self.verdict = label(wrap=True)
        sized(self.verdict, lines=2.1, least=True)  # so that what is above keeps its size
        controls = row(label("Damage", "muted"), self.harm, self.brutal, grow=self.harm)
        column(card(column(controls, self.verdict, gap=4)), on=self)

    def show_odds(self, ahead: Prospect | None, hit: Fraction | None) -> None:
        """`hit` is the chance that the attack lands, where there is one."""
        house = self._desk.state.own.house
        if house != self._house:
            self._house = house
            self.harm.set_options((each, each.text(house)) for each in HARMS)
        if ahead:
            self._follow(ahead)
        # Outside a fight the first selected is the actor; anyone else selected is who the GM asks about.
        selected = [each for each in self._desk.selected() if each.status in CAN_BE_HURT]
        others = [each for each in selected if not ahead or each.id != ahead.actor.id]
        self._target = next(iter(others or selected), ahead.target if ahead else None)
        own = ahead is not None and self._target is not None and self._target.id == ahead.actor.id
        self._hit = None if own else hit
        self._show_verdict()

    def _follow(self, ahead: Prospect) -> None:
        plan, stats = ahead.plan, ahead.actor.stats
        kind, blast = damage_of(stats, plan)
        harm = Harm(kind, blast) if kind == "explosive" else Harm(kind)
        brutal = traits.ability(stats, "brutal-damage") is not None
        if (ahead.actor.id, harm, brutal) != self._planned:
            self._planned = (ahead.actor.id, harm, brutal)
            self.harm.set_value(harm)
            self.brutal.setChecked(brutal)

    def _show_verdict(self) -> None:
        target, harm = self._target, self.harm.value()
        if target is None:
            self.verdict.setText("Select a target to see the chance that a hit drops them.")
            return
        rolls = damage_odds(damage_dice(self._desk.state.own.house, *harm), brutal=self.brutal.isChecked())
        drop = drop_chance(target, harm.kind, rolls)
        cap = traits.damage_cap(target.stats)
        facts = f"{target.stats.hp} HP" + (f", at most {cap} a hit" if cap else "")
        overall = f"; {percent(float(drop * self._hit))} counting misses" if drop and self._hit is not None else ""
        text = f"A hit drops {target.name[:28]} ({facts}) {percent(float(drop))} of the time{overall}."
        reduce, negate = bounty_table.prices(target, harm.kind)
        payable = []
        if reduce is not None and reduce <= target.stats.sp:
            payable.append(f"{reduce} SP makes it {percent(float(drop_chance(target, harm.kind, rolls, 'reduce')))}")
        if negate is not None and negate <= target.stats.sp:
            payable.append(f"{negate} SP negates it")
        self.verdict.setText(f"{text} Paying {'; '.join(payable)}." if drop and payable else text)
