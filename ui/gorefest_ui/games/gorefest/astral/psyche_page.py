"""One psychic's die, talent and powers: using them, and growing them."""

from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.gorefest.core.traits import real_self
from gorefest_desktop.games.gorefest.model.psyche import PSIONIC_POWERS, PsionicPower, Psyche, top_level
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, AbilityDie
from gorefest_desktop.games.gorefest.psionics import astral_plane, development, psionic_rules
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PSIONICS
from gorefest_desktop.wording import counted
from gorefest_ui.games.gorefest.astral.marks import PowerLine, PsionicDie
from gorefest_ui.games.gorefest.astral.psionic_offers import member_offers
from gorefest_ui.games.gorefest.astral.psyche_dialog import PsycheDialog
from gorefest_ui.games.gorefest.astral.roll_card import RollCard
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.widgets.drawn.portrait import Portrait
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import boxed, button, card, column, hint, label, row, tooltip
from gorefest_ui.widgets.offers import Offer, OfferStrip, below, pop_up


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
        self.face, self.die = Portrait(2.6), PsionicDie(2.6)
        self.talent, self.rule = label(role="name", wrap=True), label(role="muted", wrap=True)
        self.uses, self.growth = OfferStrip(), OfferStrip()
        self.points = label(role="caption", wrap=True)
        self.lines = {power: PowerLine(power) for power in PSIONIC_POWERS}
        self.raises = {power: button("", partial(self._raise, power), "plus", role="flat") for power in PSIONIC_POWERS}
        about = column(self.talent, self.rule, gap=0)
        powers = (row(line, self.raises[power], grow=line) for power, line in self.lines.items())
        self.body = boxed(
            column(
                card(column(row(self.face, about, self.die, gap=10, grow=about), self.uses)),
                self.points,
                column(*powers, gap=3),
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
        self.face.show_face(self.desk.game.likeness(person), self.desk.state.combatant_of(person.id).side)
        self.die.show_die(psyche.die)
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
