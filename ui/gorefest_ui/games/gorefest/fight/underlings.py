"""Calling underlings: who, what kind, for how many SP."""

from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.rolls.called_dice import with_called
from gorefest_desktop.dice.line import Line, read_entries
from gorefest_desktop.errors import Refusal, RuleRefusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import acting_member
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.tables import MOST_FOR_UNDERLINGS, TABLES, UnderlingKind
from gorefest_desktop.games.gorefest.stunts import command_underlings
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.desk.dice_line import rehearsed
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.priced import priced
from gorefest_ui.widgets.fields import Choice, Spinner
from gorefest_ui.widgets.kit import column, form, label, literal, row
from gorefest_ui.widgets.line_field import LineField, Said


class UnderlingsDialog(FormDialog):
    def __init__(self, desk: GoreDesk) -> None:
        state = desk.state
        present = state.standing_in_scene()
        pointed = [person for person in (*desk.selected(), acting_member(state)) if person in present]
        leaders = {
            each.id: each.name
            for each in (*pointed, *present)
            if each and traits.ability(each.stats, "command-underlings")
        }
        if not leaders:
            raise Refusal("Nobody in this scene can command underlings.")
        super().__init__(desk, "Call underlings", "Call")
        self.leader = Choice(leaders.items(), self._preview)
        self.spent = Spinner(1, MOST_FOR_UNDERLINGS, self._preview)
        kinds = ((kind, f"{kind.title()} (d{rules.skill})") for kind, rules in TABLES.underlings.items())
        self.kind: Choice[UnderlingKind] = Choice(kinds, self._preview)
        self.kind.setAccessibleName("Kind of underling")
        self.kind.setMinimumContentsLength(14)
        self.throw = label(role="heading")
        self.real_dice = LineField("Real dice", self._read)
        self.real_dice.setPlaceholderText("How many come; blank to roll")
        self.real_dice.setMinimumWidth(260)
        self.set_body(
            form(
                ("Leader", self.leader),
                ("SP", self.spent),
                ("Kind", row(self.kind, self.throw, grow=self.throw)),
                ("Real dice", column(self.real_dice, self.real_dice.reading)),
            )
        )
        self._preview()
        self.spent.setFocus()
        self.spent.selectAll()

    def submit(self) -> None:
        call = self._call()
        try:
            self.desk.apply(call)
        except RuleRefusal as refusal:
            self.desk.offer_override(refusal, partial(self.desk.apply, call, override=True))

    def _call(self) -> Call[GoreMove]:
        entries = read_entries(self.real_dice.typed)
        if len(entries) > 1:
            raise Refusal("Type the total, or the faces in brackets: [6 3 2].")
        order = (self.leader.value(), self.kind.value(), self.spent.value())
        return Call(with_called, Line(entries), Call(command_underlings.call_underlings, *order))

    def _read(self, _text: str) -> Said:
        return rehearsed(self.desk, self._call())

    def _preview(self) -> None:
        state, kind, spent = self.desk.state, self.kind.value(), self.spent.value()
        self.throw.setText(f"{command_underlings.underling_dice(state.own.house, kind, spent)} come")
        self.real_dice.reread()
        call = Call(command_underlings.call_underlings, self.leader.value(), kind, spent)
        self.confirm.setText(literal(priced(self.desk, "Call", spent, call).caption))
