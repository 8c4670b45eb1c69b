"""An open roll: the dice, what they come to, what may join them, and who is hit."""

from collections.abc import Iterator, Sequence
from functools import partial

from gorefest_desktop.games.gorefest.actions import action_preview, spending_awards
from gorefest_desktop.games.gorefest.core import pending
from gorefest_desktop.games.gorefest.core.vitals import award_warning
from gorefest_desktop.games.gorefest.damage import damage_rolls
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import DICE
from gorefest_desktop.games.gorefest.model.steps import OpenRoll, RolledDie, Target
from gorefest_desktop.games.gorefest.model.tables import RINGS, TABLES
from gorefest_desktop.games.gorefest.resolution import action_table, open_rolls, outcome
from gorefest_desktop.games.gorefest.resolution.outcome import Reading
from gorefest_desktop.games.gorefest.resolution.targets import targets_hit
from gorefest_desktop.games.gorefest.stunts import punks_luck, rerolls
from gorefest_desktop.wording import listed, title_of
from gorefest_ui.games.gorefest.action.page import Page
from gorefest_ui.games.gorefest.astral import psionic_offers
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.fight.priced import priced
from gorefest_ui.widgets.dice_tray import DiceTray, TrayDie
from gorefest_ui.widgets.fields import Spinner
from gorefest_ui.widgets.kit import boxed, card, column, label, row, set_role
from gorefest_ui.widgets.offers import Offer, OfferStrip, pop_up

_MOST_FACES = 20


class RollPage(Page):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.tray, self.resisting = DiceTray(), DiceTray()
        for tray in (self.tray, self.resisting):
            tray.setStatusTip("Click to change what it shows.")
            tray.clicked.connect(partial(self._offer_faces, tray is self.resisting))
        self._resistance = boxed(row(label("Resisted", "muted"), self.resisting))
        self.figure = label(role="figure")
        self.verdict = label(wrap=True)
        self.options = OfferStrip()
        self.hits = Spinner(0, 1000, lambda: desk.do(open_rolls.set_hit_count, self.hits.value()))
        self.hits.setAccessibleName("How many are hit")
        self.names = label(wrap=True)
        self.placing = OfferStrip()
        self._targets = card(column(row(label("Hits", "muted"), self.hits, self.names, grow=self.names), self.placing))
        self.confirm = commands.button("accept", "Confirm", "primary")
        column(
            self.title,
            card(column(self.tray, self._resistance, row(self.figure, self.verdict, gap=12, grow=self.verdict), gap=2)),
            self.options,
            self._targets,
            row(self.real_dice, commands.button("abandon", ""), self.confirm, grow=self.real_dice),
            None,
            on=self,
        )

    def refresh(self) -> None:
        state = self.desk.state
        roll = pending.expect(state, OpenRoll)
        actor = state.members[roll.actor]
        reading = outcome.read(state, roll)
        self.title.setText(f"{actor.name[:30]}: {roll.plan.name[:24] or roll.plan.kind}")
        self.tray.show_dice(_tray(roll.dice, reading.fumble))
        self.resisting.show_dice(_tray(roll.resistance, fumble=False))
        self._resistance.setVisible(bool(roll.resistance))
        self._show_reading(roll, reading)
        self.options.show_offers(list(self._options(roll, reading, actor)))
        self._targets.setVisible(roll.plan.kind == "attack")
        targets = targets_hit(state, roll, reading)
        self.hits.set_value(len(targets))
        self.names.setText(self._describe(roll, targets))
        self.placing.show_offers(self._placements(roll, targets))
        self.confirm.setText("Roll damage" if targets else "Confirm")
        to_roll = ["fumble d8"] * reading.fumble + ["damage"] * bool(
            targets or outcome.self_damage(state, roll, reading)
        )
        self.real_dice.setPlaceholderText(
            f"Type real dice: {', then '.join(to_roll)}" if to_roll else "Nothing more to roll"
        )
        self.desk.set_check(action_preview.of_roll(state, roll).check)

    def _show_reading(self, roll: OpenRoll, reading: Reading) -> None:
        words = [f"{reading.result} at {title_of(reading.column)}"]
        if reading.percent is None:
            self.figure.setText("Success" if reading.success else "Failure")
            words.append(f"needs {action_table.simple_target(reading.column)}")
        else:
            self.figure.setText(f"{reading.percent}%")
        if reading.fumble:
            words.append("FUMBLE")
        if reading.colour:
            harm = outcome.self_damage(self.desk.state, roll, reading)
            words.append(f"{reading.colour} cell" + (f": {harm} damage to self" if harm else ""))
        self.verdict.setText(" · ".join(words))
        set_role(self.verdict, "warning" if reading.fumble or reading.colour else "plain")

    def _options(self, roll: OpenRoll, reading: Reading, actor: GoreMember) -> Iterator[Offer]:
        desk = self.desk
        yield Offer(
            "Award die", choices=self._award_dice, tip="Anyone’s award die may join until the roll is confirmed."
        )
        yield Offer("Add a die", choices=self._other_dice)
        yield from psionic_offers.roll_offers(desk, roll, self.with_typed)
        for lucky in punks_luck.luck_holders(desk.state, (*desk.selection, roll.actor)):
            shifts = {"flips it": 1} if reading.percent is None else {"luck up": 1, "luck down": -1}
            for word, direction in shifts.items():
                use = partial(self.with_typed, punks_luck.use_luck, lucky.id, direction)
                yield priced(
                    f"{lucky.name[:20]}: {word}", lucky, punks_luck.LUCK_PRICE, use, "Punk’s Luck: d10×10% either way."
                )
        if desk.state.own.house.rerolls:
            yield priced("Re-roll", actor, rerolls.REROLL_PRICE, partial(desk.do, rerolls.reroll))
        if (
            reading.colour
            and roll.plan.kind in ("attack", "complex")
            and (roll.backfire or not outcome.self_damage(desk.state, roll, reading))
        ):
            toggle = partial(desk.do, open_rolls.set_backfire, not roll.backfire)
            yield Offer("It backfires", toggle, "The actor takes the coloured cell’s damage.", on=roll.backfire)

    def _award_dice(self) -> list[Offer]:
        desk = self.desk
        resisting = spending_awards.helps_defence(desk.state, pending.expect(desk.state, OpenRoll))
        return [
            Offer(
                f"{person.name}: d{die}",
                partial(self._spend_award, person.id, die, resisting),
                warning=award_warning(person),
            )
            for person in desk.state.characters(present_only=True)
            if person.stats.character
            for die in sorted(set(person.stats.character.awards))
        ] or [Offer("Nobody has an award die")]

    def _spend_award(self, holder: str, sides: int, resisting: bool) -> None:
        self.with_typed(spending_awards.spend_award, holder, sides, resisting=resisting)

    def _other_dice(self) -> list[Offer]:
        sides = (False, True) if pending.expect(self.desk.state, OpenRoll).resistance else (False,)
        return [
            Offer(f"d{die}{' to the resistance' if resisting else ''}", partial(self._add_die, die, resisting))
            for resisting in sides
            for die in DICE
        ]

    def _add_die(self, sides: int, resisting: bool) -> None:
        self.with_typed(open_rolls.add_die, sides, resisting=resisting)

    def _offer_faces(self, resisting: bool, index: int) -> None:
        roll = pending.expect(self.desk.state, OpenRoll)
        die = (roll.resistance if resisting else roll.dice)[index]

        def set_face(face: int) -> None:
            self.desk.do(open_rolls.set_face, index, face, resisting=resisting)

        faces = range(1, min(die.sides, _MOST_FACES) + 1)
        pop_up(self, [Offer(str(face), partial(set_face, face), on=face == die.face) for face in faces])

    def _describe(self, roll: OpenRoll, targets: Sequence[Target]) -> str:
        state = self.desk.state
        if not targets:
            return "Nobody is hit."
        if roll.plan.damage != "explosive":
            throw = damage_rolls.damage_dice(state.own.house, roll.plan.damage)
            return f"{listed([state.members[each.member].name for each in targets], 5)}: {throw} {roll.plan.damage}"
        lines = []
        for number, ring in enumerate(TABLES.explosions[roll.plan.blast]):
            if names := [state.members[each.member].name for each in targets if each.ring == number]:
                lines.append(f"{RINGS[number]} ({ring.roll}): {listed(names)}")
        return "\n".join(lines)

    def _placements(self, roll: OpenRoll, targets: Sequence[Target]) -> list[Offer]:
        def place(kept: Sequence[Target], ring: int) -> None:
            chosen = [*kept, *(Target(each, ring) for each in self.desk.need_selection())]
            self.desk.do(open_rolls.choose_targets, chosen)

        def offer(text: str, kept: Sequence[Target], ring: int) -> Offer:
            return Offer(text, partial(self.desk.attempt, partial(place, kept, ring)), "Select them in the grid first.")

        if roll.plan.damage != "explosive":
            return [offer("Hit the selection instead", (), 0)]
        # The first placement replaces the suggestion; later ones add to it.
        kept = targets if roll.chosen is not None else ()
        rings = enumerate(TABLES.explosions[roll.plan.blast])
        return [offer(f"Put in {RINGS[number].lower()} ({ring.feet} ft)", kept, number) for number, ring in rings]


def _tray(dice: Sequence[RolledDie], fumble: bool) -> list[TrayDie]:
    best = max(dice, key=lambda die: die.face, default=None)
    return [
        TrayDie(die.sides, die.face, die.label, "bad" if fumble and die.face == 1 else "best" if die is best else "")
        for die in dice
    ]
