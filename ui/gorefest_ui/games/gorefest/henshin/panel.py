"""Builds a Mask's form, sets it beside their loadouts, and transforms."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from gorefest_desktop.games.gorefest.core.groups import acting_member
from gorefest_desktop.games.gorefest.damage.damage_rolls import HARMS, Harm
from gorefest_desktop.games.gorefest.henshin import form_preview, transformation
from gorefest_desktop.games.gorefest.henshin.best_attack import ATTACKS
from gorefest_desktop.games.gorefest.model.state import GoreMember, HouseRules
from gorefest_desktop.games.gorefest.model.stats import COLUMNS, Column, Force, Powers
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, title_of
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.games.gorefest.henshin.banner import Identity, MaskBanner
from gorefest_ui.games.gorefest.henshin.comparison import Form, FormComparison
from gorefest_ui.games.gorefest.henshin.power_editor import PowerEditor
from gorefest_ui.keyboard import ENTER_KEYS
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import MARGIN, boxed, button, column, hint, label, row, set_role, sized, tooltip
from gorefest_ui.widgets.offers import Offer, OfferStrip

_ASSUMED = "No resistance or awards. Top damage, with bounties paid."
_ASSUMED_IN_FULL = (
    "To hit: one action at this difficulty, with no resistance roll and no award dice.\n"
    "Survives: hits in a row that leave them standing from their present HP, even if each rolls its highest. The SP "
    "left go on bounties in the best way, all but the one that a form needs. Nobody raises a bounty or heals.\n"
    "Unpaid: the same with no SP spent, then the average with the damage rolled."
)


class HenshinPanel(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        self._mask_id = ""
        self._followed = ""  # the Mask last selected or acting; picking another holds until this changes
        self._drafts: dict[str, Powers] = {}
        self._shown: object = None
        self._house: HouseRules | None = None
        self.masks = OfferStrip()
        self.banner = MaskBanner()
        self.keeping = sized(OfferStrip(), letters=17)
        self.editor = PowerEditor("SP", across=2)
        self.editor.changed.connect(lambda: self._set_draft(self.editor.powers()))
        self.comparison = FormComparison(self._take)
        self._compared: list[Powers | None] = []  # one for each card
        self.attack: Choice[Force | None] = Choice([(None, "Best attack"), *ATTACKS.items()], self.refresh)
        self.attack.setAccessibleName("Attack")
        self.harm: Choice[Harm] = Choice(on_change=self.refresh)
        self.harm.setAccessibleName("Damage to survive")
        self.assumed = label(_ASSUMED, "muted", wrap=True)
        self.assumed.setToolTip(tooltip(_ASSUMED_IN_FULL))
        self.difficulty: Choice[Column] = Choice([(each, title_of(each)) for each in COLUMNS], self.refresh)
        self.difficulty.set_value("challenging")
        self.difficulty.setAccessibleName("Difficulty")
        self.remark = label(role="muted", wrap=True)
        self.confirm = button("Henshin!", self._confirm, role="primary")
        for each in (self.confirm, *self.editor.dials.values()):
            each.setProperty("keeps_enter", True)
        self.empty = boxed(
            column(
                None,
                hint("Nobody in the party is a Mask. Add a character of the Mask class to transform them here."),
                row(None, desk.stage.commands.button("add-character"), None),
                None,
            )
        )
        self.body = boxed(
            column(
                self.masks,
                row(self.banner, self.confirm, grow=self.banner),
                row(self.attack, self.difficulty, self.harm, gap=4),
                self.comparison,
                self.assumed,
                self.editor,
                row(self.remark, self.keeping, grow=self.remark),
                grow=self.comparison,
                gap=4,
            )
        )
        column(self.empty, self.body, on=self).setContentsMargins(MARGIN, 0, MARGIN, 4)

    def refresh(self) -> None:
        state = self.desk.state
        masks = transformation.masks(state)
        self.empty.setVisible(not masks)
        self.body.setVisible(bool(masks))
        if not masks:
            return
        person = self._follow(masks)
        self.masks.show_offers([self._mask_offer(each) for each in masks] if len(masks) > 1 else [])
        powers = self._powers(person)
        house = state.own.house
        if house != self._house:
            self._house = house
            self.harm.set_options((each, each.text(house)) for each in HARMS)
        trial = form_preview.Trial(self.attack.value(), self.difficulty.value(), self.harm.value())
        if (person, powers, trial, house) != self._shown:
            self._shown = (person, powers, trial, house)
            self._show_mask(person, powers)
            self._compare(person, powers, trial)

    def take_focus(self) -> None:
        (self.editor.dials["strength"] if self.editor.isEnabled() else self.difficulty).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter, passed up by a dial or the button, transforms."""
        if event.key() in ENTER_KEYS and self.body.isVisible():
            self._confirm()
        else:
            super().keyPressEvent(event)

    def _follow(self, masks: list[GoreMember]) -> GoreMember:
        by_id = {each.id: each for each in masks}
        acting = acting_member(self.desk.state)
        pointed = next((each for each in (*self.desk.selection, acting.id if acting else "") if each in by_id), "")
        if pointed != self._followed:
            self._followed, self._mask_id = pointed, pointed or self._mask_id
        person = by_id.get(self._mask_id, masks[0])
        self._mask_id = person.id
        return person

    @property
    def _mask(self) -> GoreMember:
        return self.desk.state.members[self._mask_id]

    def _powers(self, person: GoreMember) -> Powers:
        """The form in force, which stays as the draft once it has ended."""
        if person.stats.form is not None:
            self._drafts[person.id] = person.stats.form
        elif person.id not in self._drafts:
            self._drafts[person.id] = transformation.last_form(self.desk.history.log, person.id) or Powers()
        return self._drafts[person.id]

    def _show_mask(self, person: GoreMember, powers: Powers) -> None:
        stats = person.stats
        masked = stats.form is not None
        awards = counted(len(stats.character.awards) if stats.character else 0, "award die", "award dice")
        other = f"really {person.name}" if masked else f"becomes {transformation.masked_name(person)}"
        name = transformation.masked_name(person) if masked else person.name
        likeness, side = self.desk.game.likeness(person), self.desk.state.combatants[person.group].side
        self.banner.show_identity(Identity(name, f"{stats.sp} SP · {awards} · {other}", likeness, side))
        self.keeping.show_offers(self._keeping_offers(person, powers))
        price = transformation.price_of(powers)
        before_paying = stats.sp + (price if masked else 0)
        reserve = min(transformation.RESERVE, before_paying)
        self.editor.show_powers(powers, transformation.budget(replace(stats, sp=before_paying)), reserve)
        self.editor.setEnabled(not masked)
        obstacles = [] if masked else transformation.obstacles(person, powers)
        ending = "Ends with the scene, the phase, the last SP or the last award die."
        left = ending if masked else form_preview.what_is_left(person, stats.sp - price)
        self.remark.setText(obstacles[0] if obstacles else left)
        set_role(self.remark, "warning" if obstacles else "muted")
        self.confirm.setText("End the form" if masked else f"Henshin! · {price} SP")
        set_role(self.confirm, "plain" if masked or obstacles or not powers.total else "primary")

    def _compare(self, person: GoreMember, draft: Powers, trial: form_preview.Trial) -> None:
        worn = person.stats.form
        named: list[tuple[str, Powers | None]] = [("Unmasked", None)]
        named += [(each.name, each.powers) for each in person.stats.loadouts]
        if worn is None or all(powers != worn for _, powers in named):
            named.append(("New form" if worn is None else "This form", draft))
        self._compared = [powers for _, powers in named]
        self.comparison.show_forms([self._form(person, name, powers, trial) for name, powers in named])

    def _form(self, person: GoreMember, name: str, powers: Powers | None, trial: form_preview.Trial) -> Form:
        preview, stats = form_preview.preview(self.desk.state, person, powers, trial), person.stats
        if powers == stats.form:
            return Form(name, "as now", preview, transformation.powers_text(powers) if powers else "no form", worn=True)
        if powers is None:
            return Form(name, "ends the form", preview, "no form")
        about = [transformation.powers_text(powers) or "no powers yet", *transformation.obstacles(person, powers)]
        price, short = transformation.price_of(powers), powers.total > transformation.budget(stats)
        cost = f"needs {price + transformation.RESERVE}, has {stats.sp}" if short else f"{price} SP"
        return Form(name, cost, preview, "\n".join(about), short)

    def _mask_offer(self, person: GoreMember) -> Offer:
        masked = person.stats.form is not None
        text = f"★ {transformation.masked_name(person)[:20]}" if masked else person.name[:20]
        tip = f"{person.name}{', transformed' if masked else ''}"
        return Offer(text, partial(self._pick, person.id), tip, on=person.id == self._mask_id)

    def _keeping_offers(self, person: GoreMember, powers: Powers) -> list[Offer]:
        def each_loadout() -> list[Offer]:
            return [
                Offer(each.name[:40], choices=partial(self._loadout_menu, each.name, each.powers))
                for each in person.stats.loadouts
            ]

        offers = [Offer("Keep as…", partial(self._ask_name, powers), "Keep these powers as a one-click loadout.")]
        return [*offers, Offer("Edit", choices=each_loadout)] if person.stats.loadouts else offers

    def _loadout_menu(self, name: str, powers: Powers) -> list[Offer]:
        return [
            Offer("Load, without transforming", partial(self._set_draft, powers)),
            Offer("Forget", self.desk.deferred(transformation.forget_loadout, self._mask_id, name)),
        ]

    def _pick(self, member_id: str) -> None:
        self._mask_id = member_id
        self.refresh()

    def _set_draft(self, powers: Powers) -> None:
        self._drafts[self._mask_id] = powers
        self.refresh()

    def _take(self, card: int) -> None:
        powers = self._compared[card]
        if powers == self._mask.stats.form:
            return
        if powers is None:
            self.desk.do(transformation.unmask, self._mask_id)
        else:
            self._transform(powers)

    def _confirm(self) -> None:
        if self._mask.stats.form is not None:
            self.desk.do(transformation.unmask, self._mask_id)
        else:
            self._transform(self._powers(self._mask))

    def _transform(self, powers: Powers) -> None:
        if self.desk.do(transformation.transform, self._mask_id, powers):
            self.setFocus()  # so that the next Enter rolls, and does not end the form
            if self.desk.state.scene.order.current:
                self.desk.stage.reveal("action")

    def _ask_name(self, powers: Powers) -> None:
        member_id = self._mask_id

        def keep(name: str) -> None:
            self.desk.apply(lambda move: transformation.keep_loadout(move, member_id, name, powers))

        TextDialog(self.desk, "Keep this loadout", "Name", keep).open()
