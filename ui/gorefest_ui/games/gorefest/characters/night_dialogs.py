"""The checklists that open and close a game session."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.rolls.called_dice import rehearse, with_called
from gorefest_desktop.campaign.sessions.running import session_number
from gorefest_desktop.dice.line import read_line
from gorefest_desktop.games.gorefest.characters import game_session
from gorefest_desktop.games.gorefest.characters.tables import RULES, ProvisionId
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.wording import dice_text
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.panels.night.commands import night_panel
from gorefest_ui.widgets.fields import Choice, Spinner, tick_box
from gorefest_ui.widgets.kit import column, form, label, scrolling
from gorefest_ui.widgets.line_field import LineField, Said

_VISIBLE_ROWS = 12


class Seat:
    """One character's line of the provisioning checklist."""

    def __init__(self, person: GoreMember, usual: dict[ProvisionId, int], present: bool) -> None:
        self.here = tick_box(person.name[:30], present, "Untick a player who is absent.")
        self.earned: dict[ProvisionId, QCheckBox | Spinner] = {}
        for provision_id, provision in RULES.provisions.items():
            field = Spinner(0, provision.most) if provision.most > 1 else tick_box("", bool(usual.get(provision_id)))
            field.setAccessibleName(f"{person.name}: {provision.title}")
            field.setEnabled(present)
            self.here.toggled.connect(field.setEnabled)
            self.earned[provision_id] = field

    def provisions(self) -> dict[ProvisionId, int]:
        return {key: f.value() if isinstance(f, Spinner) else int(f.isChecked()) for key, f in self.earned.items()}


class StartDialog(FormDialog):
    def __init__(self, desk: GoreDesk) -> None:
        state = desk.state
        night = state.own.night
        super().__init__(desk, f"Start game session {state.sessions.number + 1}", "Start")
        people = game_session.living_characters(state)
        self.seats = {
            each.id: Seat(each, game_session.usual_provisions(night, each.id), not state.combatant_of(each.id).absent)
            for each in people
        }
        notes = ["Everyone’s SP refill. Wounds, debts and dice given since the last game session stay."]
        if state.sessions.running:
            notes.append(f"Game session {state.sessions.number} was never ended: its recap is filed as it stands.")
        if (mvp := state.members.get(night.mvp)) and mvp.status == "dead":
            notes.append(f"{mvp.name[:30]}, the last MVP, is dead: tick their player’s new character.")
        checklist = scrolling(column(self._grid(), None))
        if inside := checklist.widget():
            size = inside.sizeHint()
            height = size.height() * (min(len(people), _VISIBLE_ROWS) + 2) // (len(people) + 2)
            checklist.setMinimumSize(size.width() + 12, height + 4)
        self.real_dice = LineField("Real dice", lambda _: _dice_reading(desk, self._call()))
        self.real_dice.setPlaceholderText("Real dice for cybernetic nerves, in the order above; or leave it to the app")
        parts = [part for each in people if each.stats.character for part in each.stats.character.cybernetics]
        self.set_body(
            column(
                label("\n".join(notes), "muted"),
                checklist,
                self.real_dice,
                self.real_dice.reading,
                gap=10,
                grow=checklist,
            )
        )
        self.real_dice.setVisible(any(part.kind == "nervous-system" for part in parts))

    def _grid(self) -> QGridLayout:
        grid, centre = QGridLayout(), Qt.AlignmentFlag.AlignCenter
        grid.setHorizontalSpacing(14)
        grid.addWidget(label("At the table", "heading"), 0, 0)
        for number, provision in enumerate(RULES.provisions.values(), 1):
            dice = dice_text(provision.dice) + (" each" if provision.most > 1 else "")
            grid.addWidget(label(provision.title, "heading"), 0, number, centre)
            grid.addWidget(label(dice, "muted"), 1, number, centre)
        for line, seat in enumerate(self.seats.values(), 2):
            grid.addWidget(seat.here, line, 0)
            for number, field in enumerate(seat.earned.values(), 1):
                grid.addWidget(field, line, number, centre)
        return grid

    def submit(self) -> None:
        self.desk.apply(self._call())

    def _call(self) -> Call[GoreMove]:
        present = {member_id: seat.provisions() for member_id, seat in self.seats.items() if seat.here.isChecked()}
        return Call(with_called, read_line(self.real_dice.typed), Call(game_session.start_night, present))


class EndDialog(FormDialog):
    def __init__(self, desk: GoreDesk) -> None:
        state = desk.state
        super().__init__(desk, f"End game session {session_number(state)}", "End the session")
        voted = game_session.players(state)
        self.mvp: Choice[str] = Choice([("", "No vote"), *((each.id, each.name) for each in voted)])
        self.mvp.setMinimumWidth(300)
        self.close_calls = {
            each.id: tick_box(
                f"{each.name[:30]} ends on {each.stats.unmasked_hp} HP: +{RULES.close_call_hp} maximum HP", True
            )
            for each in game_session.close_calls(state)
        }
        self.students = {
            each.id: tick_box(f"{each.name[:30]} rolls to improve the d{each.stats.psyche.die}", True)
            for each in game_session.psionic_students(state)
            if each.stats.psyche
        }
        self.real_dice = LineField("Real dice", lambda _: _dice_reading(desk, self._call()))
        self.real_dice.setPlaceholderText("In the order above; or leave it to the app")
        for box in (*self.close_calls.values(), *self.students.values()):
            box.toggled.connect(lambda: self.real_dice.reread())
        self.real_dice.setEnabled(bool(self.close_calls or self.students))
        close_calls = _or_nobody(self.close_calls, f"Nobody is under {RULES.close_call_below} HP.")
        students = _or_nobody(self.students, "Nobody has earned an improvement roll.")
        fate = "lapse" if state.own.house.awards_lapse else "carry over"
        self.set_body(
            form(
                ("", label(f"Underlings go home, and unspent award dice {fate}.", "muted")),
                ("MVP", self.mvp),
                ("Close calls", column(*close_calls)),
                ("Psionics", column(*students)),
                ("Real dice", column(self.real_dice, self.real_dice.reading)),
            )
        )

    def submit(self) -> None:
        self.desk.apply(self._call())
        night_panel(self.desk).show_recap()

    def _call(self) -> Call[GoreMove]:
        end = Call(game_session.end_night, self.mvp.value(), _ticked(self.close_calls), _ticked(self.students))
        return Call(with_called, read_line(self.real_dice.typed), end)


def _dice_reading(desk: GoreDesk, call: Call[GoreMove]) -> Said:
    """Only where each number goes: the rest of what happens would bury that."""
    return Said(str(rehearse(desk.game, desk.state, call)._replace(lines=())))


def _or_nobody(boxes: dict[str, QCheckBox], text: str) -> list[QWidget]:
    return [*boxes.values()] or [label(text, "muted")]


def _ticked(boxes: dict[str, QCheckBox]) -> list[str]:
    return [member_id for member_id, box in boxes.items() if box.isChecked()]
