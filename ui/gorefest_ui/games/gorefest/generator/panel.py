"""The encounter generator: pick a cell of the table, see what it gives, roll it."""

from gorefest_desktop.campaign.state import MAX_GROUP, Encounter
from gorefest_desktop.games.gorefest.encounters import meant_for, preparing
from gorefest_desktop.games.gorefest.encounters.table import row_for
from gorefest_desktop.games.gorefest.model.recipe import TROOP_KINDS, TroopKind
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_ui import theme
from gorefest_ui.games.gorefest.base import GoreDesk, GorePanel
from gorefest_ui.games.gorefest.forecast.fit_bar import FitBar
from gorefest_ui.games.gorefest.generator.locks import LockBox
from gorefest_ui.games.gorefest.generator.party_form import PartyForm
from gorefest_ui.games.gorefest.generator.preview import CellPreview
from gorefest_ui.games.gorefest.generator.theme_picker import ThemePicker
from gorefest_ui.widgets.fields import NumberField, Segmented, number_so_far
from gorefest_ui.widgets.kit import MARGIN, column, label, sized, tooltip
from gorefest_ui.widgets.wrapping import WrappingRow

_LOOKS = {
    "mob": ("account-group", "Many weak foes, who share their abilities."),
    "squad": ("account-multiple", "A few hard ones, each with abilities of their own."),
    "boss": ("skull", "One terror, with a name."),
}


class GeneratorPanel(GorePanel):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self._previewed: tuple[object, ...] = ()
        self.party = PartyForm(desk)
        self.party.changed.connect(self.refresh)
        self.kind: Segmented[TroopKind] = Segmented([(kind, kind.title()) for kind in TROOP_KINDS], self._kind_picked)
        for kind, each in self.kind.buttons.items():
            theme.set_icon(each, _LOOKS[kind][0])
            each.setToolTip(tooltip(_LOOKS[kind][1]))
        self.count = NumberField("The head count", 1, MAX_GROUP)
        self.count.setToolTip(tooltip("Leave it empty for the table’s head count."))
        self.count.textEdited.connect(self.refresh)
        self.theme = ThemePicker(desk)
        self.preview = CellPreview()
        self.fit = FitBar(desk)
        self.locks = LockBox(desk)
        for field in (self.count, self.party.head_count, self.party.sp):
            field.returnPressed.connect(lambda: desk.run("generate"))
        generate = commands.button("generate", "Generate", "strong")
        sized(generate, lines=2)
        column(
            column(label("The party", "caption"), self.party),
            column(
                label("The foes", "caption"),
                self.kind,
                WrappingRow(label("How many", "muted"), self.count, self.theme, grow=self.theme),
                self.preview,
                generate,
                commands.button("generate-more", "Add to this encounter"),
                self.fit,
            ),
            self.locks,
            None,
            on=self,
            gap=10,
        ).setContentsMargins(MARGIN, 4, MARGIN, MARGIN)

    def refresh(self) -> None:
        self.party.refresh()
        self.fit.refresh()
        self.theme.refresh()
        self.locks.refresh()
        kind, party, typed = self.kind.value(), self.party.party_so_far(), number_so_far(self.count)
        count = typed if typed and typed <= MAX_GROUP else None
        if (kind, party, count) != self._previewed:
            self._previewed = (kind, party, count)
            self.preview.show_cell(kind, party, count)
            self.count.setPlaceholderText(str(row_for(party.sp).cell(kind).head_count(party.size)) if party else "")

    def generate(self, into: Encounter[Stats] | None = None) -> None:
        party = self.party.party()
        count = self.count.value() if self.count.text().strip() else None

        def prepare(move: GoreMove) -> None:
            preparing.prepare_troop(move, self.kind.value(), party, count, self.theme.value(), into)
            if into is None and (who := self.party.who_counts()):
                meant_for.set_party(move, move.state.prepared[-1], who)

        self.desk.apply(prepare)

    def reroll(self, encounter: Encounter[Stats]) -> None:
        troop = self.locks.troop(encounter)
        self.desk.apply(lambda move: preparing.reroll(move, encounter, troop, self.theme.value()))

    def _kind_picked(self) -> None:
        self.count.clear()  # thirty was meant for the mob, not for its boss
        self.refresh()
