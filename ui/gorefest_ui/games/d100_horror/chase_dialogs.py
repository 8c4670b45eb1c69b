"""Who runs, and what is in their way."""

from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from gorefest_desktop.campaign.state import Combatant
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.d100_horror.chases import runners, track
from gorefest_desktop.games.d100_horror.rules.check import DIFFICULTIES
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, Node, Obstacle, Runner, Stats
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.theme import following
from gorefest_ui.widgets.drawn.portrait import Portrait
from gorefest_ui.widgets.fields import NumberField, Segmented, Spinner, text_field
from gorefest_ui.widgets.kit import boxed, column, form, label, row, scroller, sized

_HEAD_START = 2
_ROLES = (("flees", "Flees"), ("pursues", "Pursues"), ("out", "Stays out"))
_WAYS_ON = (("", "Clear"), ("hazard", "Hazard"), ("barrier", "Barrier"))
_MEANINGS = {
    "": "One movement action reaches the next node, with no roll.",
    "hazard": "Whoever fails the roll gets through, but loses 1d3 movement actions.",
    "barrier": "Whoever fails the roll stays here. With hit points, it can be broken.",
}


class _Entry:
    def __init__(self, name: str, member_ids: list[str], role: str, nodes: int, *, can_drive: bool) -> None:
        self.name, self.member_ids = name, member_ids
        self.face = Portrait(1.7)
        self.role = Segmented(_ROLES, self._line_up, name=f"{name}’s part")
        self.role.set_value(role)
        self.node = Spinner(1, nodes)
        self.node.setAccessibleName(f"{name}’s node")
        self.driving = QCheckBox("Driving")
        self.driving.setAccessibleName(f"{name} is driving")
        self.driving.setEnabled(can_drive)
        self._line_up()

    def runners(self) -> dict[str, Runner]:
        runner = Runner(self.role.value() == "flees", self.node.value() - 1, self.driving.isChecked())
        return {} if self.role.value() == "out" else dict.fromkeys(self.member_ids, runner)

    def _line_up(self) -> None:
        self.node.set_value(1 + _HEAD_START * (self.role.value() == "flees"))


class JoinDialog(FormDialog):
    def __init__(self, desk: Desk[Stats, GameState, GameStep]) -> None:
        state = desk.state
        self.entries = [entry for each in state.in_scene() if (entry := self._entry(desk, each))]
        if not self.entries:
            raise Refusal("There is nobody else in this scene to run.")
        super().__init__(desk, "Join the chase" if state.own.chase.runners else "Start a chase", "Roll for speed")
        holder = QWidget()
        grid = QGridLayout(holder)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        for along, caption in enumerate(("Who", "Part", "From node"), 1):
            grid.addWidget(label(caption, "caption"), 0, along)
        for down, entry in enumerate(self.entries, 1):
            number = len(entry.member_ids)
            name = label(f"{number} × {entry.name}" if number > 1 else entry.name, "name", yielding=True)
            for along, part in enumerate((entry.face, name, entry.role, entry.node, entry.driving)):
                grid.addWidget(part, down, along)
        grid.setRowStretch(len(self.entries) + 1, 1)
        area = scroller(holder)

        def fit() -> None:
            grid.setColumnMinimumWidth(1, self.fontMetrics().height() * 11)
            area.setMinimumSize(holder.sizeHint().width() + 12, min(420, holder.sizeHint().height() + 4))

        self.set_body(column(area, grow=area))
        following(self, fit)

    @staticmethod
    def _entry(desk: Desk[Stats, GameState, GameStep], combatant: Combatant) -> _Entry | None:
        running = desk.state.own.chase
        people = [each for each in desk.state.standing(combatant.id) if each.id not in running.runners]
        role = "out" if running.runners else "pursues" if combatant.side == "foe" else "flees"
        if not people:
            return None
        can_drive = all(each.stats.vehicle for each in people)
        entry = _Entry(combatant.name, [each.id for each in people], role, len(running.nodes), can_drive=can_drive)
        entry.face.show_face(desk.game.likeness(people[0]), combatant.side)
        return entry

    def submit(self) -> None:
        joining = {key: runner for entry in self.entries for key, runner in entry.runners().items()}
        self.desk.apply(lambda move: runners.join(move, joining))


class NodeDialog(FormDialog):
    def __init__(self, desk: Desk[Stats, GameState, GameStep], index: int) -> None:
        super().__init__(desk, f"Node {index + 1}")
        node = desk.state.own.chase.nodes[index]
        self._index = index
        self._before = before = node.obstacle or Obstacle("hazard", "", "DEX")
        self.name, self.what = text_field("A place"), text_field("Mud, a crowd, a locked door…")
        self.skill, self.damage = text_field("Skill or characteristic"), text_field("None, or dice such as 1d6")
        for field, text in (
            (self.name, node.name),
            (self.what, before.name),
            (self.skill, before.skill),
            (self.damage, before.damage),
        ):
            field.setText(text)
        self.kind = Segmented(_WAYS_ON, self._enable)
        self.meaning = sized(label(role="muted", wrap=True), lines=2, least=True)
        self.kind.set_value(before.kind if node.obstacle else "")
        self.difficulty = Segmented(list(enumerate(DIFFICULTIES)))
        self.difficulty.set_value(before.difficulty)
        self.hp = NumberField("The barrier’s hit points")
        self.hp.set_value(before.max_hp)
        sized(self.name, letters=40, least=True)
        strength = boxed(row(self.hp, label("0 if it cannot be broken", "muted"), None))
        rows = (
            ("Name", self.name),
            ("The way on", self.kind),
            ("", self.meaning),
            ("Obstacle", self.what),
            ("Roll", self.skill),
            ("Difficulty", self.difficulty),
            ("Damage on failure", self.damage),
            ("Hit points", strength),
        )
        self.set_body(form(*rows))
        self._enable()

    def submit(self) -> None:
        obstacle, about = None, (self.what.text(), self.skill.text(), self.difficulty.value())
        if self.kind.value() == "hazard":
            obstacle = Obstacle("hazard", *about, self.damage.text())
        elif self.kind.value():
            most = self.hp.value()
            obstacle = Obstacle("barrier", *about, "", self._before.hp if most == self._before.max_hp else most, most)
        self.desk.apply(lambda move: track.set_node(move, self._index, Node(self.name.text(), obstacle)))

    def _enable(self) -> None:
        kind = self.kind.value()
        self.meaning.setText(_MEANINGS[kind])
        for part in (self.what, self.skill, self.difficulty):
            part.setEnabled(bool(kind))
        self.damage.setEnabled(kind == "hazard")
        self.hp.setEnabled(kind == "barrier")
