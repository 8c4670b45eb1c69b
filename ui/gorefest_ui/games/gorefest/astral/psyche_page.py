"""One psychic's die, talent and powers: using them, and growing them."""

from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.results import Face
from gorefest_desktop.games.gorefest.core.traits import real_self
from gorefest_desktop.games.gorefest.model.psyche import PSIONIC_POWERS, TOP_LEVEL, PsionicPower, Psyche, top_level
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, AbilityDie
from gorefest_desktop.games.gorefest.psionics import astral_plane, development, psionic_rules
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PSIONICS
from gorefest_desktop.wording import counted
from gorefest_ui.fonts import varied
from gorefest_ui.games.gorefest.astral.psionic_offers import member_offers
from gorefest_ui.games.gorefest.astral.psyche_dialog import PsycheDialog
from gorefest_ui.games.gorefest.astral.roll_card import RollCard
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.theme import colours
from gorefest_ui.widgets.dice_tray import DiceTray
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import boxed, button, card, column, hint, label, row, tooltip
from gorefest_ui.widgets.offers import Offer, OfferStrip, below, pop_up
from gorefest_ui.widgets.painting import draw_text


class PowerLine(QWidget):
    """A power's name, an orb for each level, and what it does at the level reached."""

    def __init__(self, power: PsionicPower) -> None:
        super().__init__()
        self._rules = PSIONICS.powers[power]
        self.level = 0
        self.setFixedHeight(2 * self.fontMetrics().height() + 2)
        self.setToolTip(tooltip("\n".join(f"{level}: {text}" for level, text in enumerate(self._rules.levels, 1))))

    def show_level(self, level: int) -> None:
        self.level = level
        self.setAccessibleName(f"{self._rules.title} {level}")
        self.update()

    def paintEvent(self, event: object) -> None:
        colour, line = colours(), self.height() // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for orb in range(TOP_LEVEL):
                painter.setPen(colour.text if orb < self.level else colour.border)
                painter.setBrush(colour.text if orb < self.level else colour.field)
                painter.drawEllipse(1 + orb * (line - 2), 3, line - 6, line - 6)
            draw_text(painter, QRect(0, line, self.width(), line), self._rules.text(self.level), colour.muted)
            painter.setFont(varied(self.font(), bold=bool(self.level)))
            title = QRect(TOP_LEVEL * line, 0, self.width(), line)
            beyond = f" {self.level}" if self.level > TOP_LEVEL else ""
            draw_text(painter, title, self._rules.title + beyond, colour.text if self.level else colour.muted)


class PsychePage(GorePanel):
    def __init__(self, desk: GoreDesk, rolls: RollCard) -> None:
        super().__init__(desk)
        self._rolls = rolls
        self._followed = ""
        self._shown: object = None
        self.who: Choice[str] = Choice(on_change=self.refresh)
        self.who.setAccessibleName("Psychic")
        self.awaken = button("Awaken ▾", self._offer_awakening, "eye-outline", "Give someone a wild talent and a d4.")
        self.empty = hint("Nobody has a psionic die yet. Awaken gives anyone a wild talent and a d4.")
        self.tray = DiceTray()
        self.tray.setFixedWidth(self.tray.cell(0).width() + 4)
        self.talent, self.rule = label(role="title"), label(role="muted", wrap=True)
        self.uses, self.growth = OfferStrip(), OfferStrip()
        self.points = label(role="heading", wrap=True)
        self.lines = {power: PowerLine(power) for power in PSIONIC_POWERS}
        self.raises = {power: button("", partial(self._raise, power), "plus") for power in PSIONIC_POWERS}
        about = column(self.talent, self.rule, gap=0)
        powers = (row(line, self.raises[power], grow=line) for power, line in self.lines.items())
        self.body = boxed(
            column(
                card(row(self.tray, about, gap=10, grow=about)),
                self.uses,
                card(column(self.points, *powers, gap=3)),
                self.growth,
            )
        )
        column(row(self.who, self.awaken, grow=self.who), self.empty, self.body, None, on=self)

    @property
    def _person(self) -> GoreMember:
        return self.desk.state.members[self.who.value()]

    def refresh(self) -> None:
        state = self.desk.state
        pointed = [real_self(state, each) for each in self.desk.selection[:1]]
        people = {each.id: each for each in (*astral_plane.psychics(state), *pointed) if each.stats.psyche}
        self.who.set_options((each.id, each.name) for each in people.values())
        followed = next((each.id for each in pointed if each.id in people), "")
        if followed and followed != self._followed:
            self.who.set_value(followed)
        self._followed = followed
        self.who.setEnabled(bool(people))
        self.empty.setVisible(not people)
        self.body.setVisible(bool(people))
        if people and (psyche := self._person.stats.psyche):
            self.uses.show_offers(member_offers(self.desk, self._person, self._rolls.start))
            if self._shown != self._person:
                self._shown = self._person
                self._show_psyche(self._person, psyche)

    def _show_psyche(self, person: GoreMember, psyche: Psyche) -> None:
        talent = PSIONICS.talents[psyche.talent] if psyche.talent else None
        self.tray.show_dice([Face(psyche.die, label="Psionic")])
        self.talent.setText(talent.title if talent else "No wild talent")
        self.rule.setText(talent.text if talent else "")
        left, earned = psionic_rules.points_left(psyche), psionic_rules.points_earned(psyche.die)
        dice = f" · {psyche.awareness_dice} Awareness d20 left" if psyche.awareness > 1 else ""
        self.points.setText(f"{max(0, left)} of {counted(earned, 'power point')} to spend{dice}")
        for power, line in self.lines.items():
            level, rules = psyche.level(power), PSIONICS.powers[power]
            line.show_level(level)
            self.raises[power].setEnabled(level < top_level(power))
            self.raises[power].setAccessibleName(f"Raise {rules.title}")
            self.raises[power].setToolTip(tooltip(f"Spend a power point. {rules.text(level + 1)}"))
        obstacle = development.improvement_obstacle(psyche)
        improve = partial(self._rolls.real_dice.do, Call(development.improve, person.id))
        tip = obstacle or "Once, at the end of the game session. Either of the die’s top two faces improves it."
        self.growth.show_offers(
            [
                Offer(f"Improvement roll{'' if obstacle else ': earned'}", improve, tip, primary=not obstacle),
                Offer("Edit…", lambda: PsycheDialog(self.desk, self._person).open(), "Set any of this by hand."),
            ]
        )

    def _raise(self, power: PsionicPower) -> None:
        person = self._person

        def buy(ability: AbilityDie | None = None) -> None:
            self._rolls.real_dice.do(development.buy_level, person.id, power, ability)

        if power != "body_development":
            buy()
            return
        dice = {which: getattr(person.stats, which) for which in ABILITY_DICE}
        offers = [
            Offer(f"{which.title()}: d{die} → d{development.raised_ability(die)}", partial(buy, which))
            for which, die in dice.items()
            if development.raised_ability(die) > die
        ]
        pop_up(self, [*offers, Offer("Only the HP", buy)], below(self.raises[power]))

    def _offer_awakening(self) -> None:
        people = {each.id: each for each in (*self.desk.selected()[:5], *self.desk.state.characters())}
        asleep = [each for each in people.values() if not (each.stats.psyche or each.stats.astral)]
        offers = [Offer(each.name, partial(self._awaken, each.id)) for each in asleep]
        pop_up(self, [*offers, Offer("For an NPC, select them first")], below(self.awaken))

    def _awaken(self, member_id: str) -> None:
        self._rolls.real_dice.do(development.awaken, member_id)
        self.who.set_value(member_id)
        self.refresh()
