"""Asking the selection or the party for a check, with a field each for their real dice."""

from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.dice.line import read_line
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.checks import MOST_ASKED, Asked, ask, in_words, one_check
from gorefest_desktop.wording import listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.desk.dice_line import rehearsed
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.fields import Choice, text_field, tick_box
from gorefest_ui.widgets.kit import boxed, column, form, label, row, scroller
from gorefest_ui.widgets.line_field import LineField, Said

_ROWS_IN_SIGHT = 8
_MOST_TOLD = 6
_STARTS_A_LINE = frozenset("0123456789[")


class CheckDialog(FormDialog):
    def __init__(self, desk: AnyDesk, name: str = "") -> None:
        """With a `name`, the keyboard starts in the first field."""
        state, checks = desk.state, desk.game.checks()
        party = [each for each in state.characters(present_only=True) if each.status == "standing"]
        in_scene = [each for each in party if each.group in state.scene.combatants]
        crowds = {"The selection": desk.selected(), "The whole party": in_scene or party}
        self._crowds = {title: people for title, people in crowds.items() if people}
        if not self._crowds:
            raise Refusal("Select who rolls first.")
        if len(desk.selection) > MOST_ASKED:
            raise Refusal(f"At most {MOST_ASKED} can be asked for a check at once.")
        super().__init__(desk, "Check", "Confirm")
        self._checks = checks
        self.who: Choice[str] = Choice(((title, title) for title in self._crowds), self._list_people)
        self.what: Choice[str] = Choice(on_change=self._reread)
        self.dials = [Choice(dial.choices, self._reread) for dial in checks.dials(state.own)]
        rows: list[tuple[str, QWidget]] = []
        for field, dial in zip(self.dials, checks.dials(state.own), strict=True):
            field.set_value(dial.usual)
            rows.append((dial.title, field))
        self.purpose = text_field("Optional. The log keeps it")
        self.purpose.setAccessibleName("For what")
        self.keep_open = tick_box(f"Leave open for {checks.keeping_open}")
        self.fields: dict[str, LineField] = {}
        self._typed: dict[str, str] = {}  # kept while the GM switches between the selection and the party
        self._area = scroller()
        self._area.setMinimumWidth(self.fontMetrics().averageCharWidth() * 76)
        head = row(self.who, self.what, grow=self.what)
        self.what.setAccessibleName("Ability or skill")
        self.who.setAccessibleName("Who rolls")
        self.who.setMinimumContentsLength(14)
        rest = form(*rows, ("For what", self.purpose))
        self.set_body(column(head, self._area, rest, self.keep_open, gap=8, grow=self._area))
        self.keep_open.setVisible(bool(checks.keeping_open))
        for each in (self.what, self.who):
            each.installEventFilter(self)
        self._list_people(name or checks.usual)
        (next(iter(self.fields.values())) if name else self.what).setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A number called while the keyboard is on the ability is the first person's."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.text() in _STARTS_A_LINE:
            field = next((each for each in self.fields.values() if not each.typed), next(iter(self.fields.values())))
            field.setFocus()
            field.insert(event.text())
            return True
        return False

    def submit(self) -> None:
        for field in self.fields.values():
            if field.said.tone == "error":
                field.setFocus()
                raise Refusal(f"{field.accessibleName()}: {field.said.text}")
        lines = {member_id: read_line(field.typed) for member_id, field in self.fields.items()}
        log, asked = self.desk.history.log, self._asked()
        before = log.length
        desk, passed = self.desk, list[str]()
        desk.apply(lambda move: passed.extend(ask(move, self._checks, asked, lines)))
        title, *told = (f"{line.text}{' (app)' * bool(line.app)}" for line in log.lines[before : log.length])
        if asked.keep_open:
            desk.run("show-action")
        elif len(lines) == 1:
            desk.notify(f"{title}. {'. '.join(told)}")
        else:  # in one line, since a taller notice would move the rows that the GM is about to click
            names = listed([desk.state.members[each].name for each in passed], _MOST_TOLD) or "Nobody"
            select = (("Select them", partial(desk.select, passed)),) if passed else ()
            desk.notify(Notice(f"{title}. {names} succeed{'s' * (len(passed) < 2)}.", "info", select))

    def _asked(self) -> Asked:
        dials = tuple(each.value() for each in self.dials)
        return Asked(self.what.value(), dials, " ".join(self.purpose.text().split()), self.keep_open.isChecked())

    def _list_people(self, name: str = "") -> None:
        people = self._crowds[self.who.value()]
        self.what.set_options((each, each) for each in self._checks.names(people))
        if name:
            self.what.set_value(name)
        self._typed |= {key: field.text() for key, field in self.fields.items()}
        self.fields = {}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for number, person in enumerate(people):
            self.fields[person.id] = field = LineField(person.name, partial(self._read, person.id))
            field.setFixedWidth(self.fontMetrics().averageCharWidth() * 16)
            for place, part in enumerate((label(person.name[:28]), field, field.reading)):
                grid.addWidget(part, number, place)
            field.setText(self._typed.get(person.id, ""))
            field.when_blank = partial(self._blank, person.id)
        grid.setColumnStretch(2, 1)
        self._area.setWidget(boxed(column(grid, None)))
        self._area.setMinimumHeight((self.what.sizeHint().height() + 8) * min(len(people), _ROWS_IN_SIGHT) + 8)
        for before, following in pairwise(
            [self.who, self.what, *self.fields.values(), *self.dials, self.purpose, self.keep_open]
        ):
            self.setTabOrder(before, following)
        self._reread()

    def _reread(self) -> None:
        for member_id, field in self.fields.items():
            field.setPlaceholderText(self._dice(member_id))
            field.reread()

    def _dice(self, member_id: str) -> str:
        return self._checks.dice(self.desk.state, self.desk.state.members[member_id], self._asked())

    def _blank(self, member_id: str) -> Said:
        return Said("The app rolls" if self._dice(member_id) else "Has no such skill, and is left out", "muted")

    def _read(self, member_id: str, text: str) -> Said:
        def tell(move: Move[Any, Any, Any]) -> None:
            move.say(in_words(one_check(move, self._checks, self._asked(), member_id, read_line(text))))

        return rehearsed(self.desk, tell)
