"""A seeded monkey at the real window. Any exception or Qt warning fails the test."""

import os
import random

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QLineEdit, QMenu, QSpinBox

from gorefest_desktop.campaign.integrity import check_campaign
from gorefest_desktop.campaign.staging.scenes import send_encounter
from gorefest_desktop.games.catalogue import DEFAULT_GAME, GAME_TITLES

RUNS, STEPS = 12, 40
SEEDS = range(int(os.environ.get("GOREFEST_MONKEY_SEEDS", "1")))
# These leave the campaign or rebuild the window, and have tests of their own. Undo is checked between runs.
SPARED_MENUS = ("Campaign", "Print")
SPARED = {"undo", "redo", "redo-all", "light-theme", "larger-text", "smaller-text", "usual-text", "palette"}
SPARED |= {"system-theme", "change-keys", "manual", "menus"}
RARE = {"end-scene", "delete-character", "remove", "new-scene", "drop", "flee", "surrender"}
TYPED = (
    "",
    "1",
    "3",
    "6",
    "4 2",
    "12",
    "0",
    "-2",
    "99999",
    "2d6",
    "1/1d6",
    "abc",
    "5x3",
    "6 vs 2",
    "[3 4]",
    "<b>x</b>",
)


class Monkey:
    def __init__(self, gm, seed):
        self.gm, self.random = gm, random.Random(seed)
        commands = gm.window.commands.commands.values()
        self.commands = [each.id for each in commands if each.menu not in SPARED_MENUS and each.id not in SPARED]
        self.states = [gm.state]
        gm.desk.changed.connect(self.note_state)

    def note_state(self):
        if self.gm.state is not self.states[-1]:
            self.states.append(self.gm.state)

    def step(self):
        if (menu := QApplication.activePopupWidget()) is not None:
            self.use_menu(menu)
        elif (dialog := QApplication.activeModalWidget()) is not None:
            self.use_dialog(dialog)
        else:
            moves = {self.run_command: 5, self.use_panel: 8, self.select: 3, self.play_on: 6, self.send_more: 0.2}
            self.random.choices(list(moves), list(moves.values()))[0]()
        self.gm.settle()

    def run_command(self):
        command = self.random.choice(self.commands)
        if command not in RARE or self.random.random() < 0.3:
            self.gm.command(command)

    def select(self):
        members = list(self.gm.state.members)
        self.gm.desk.select(self.random.sample(members, min(len(members), self.random.choice([0, 1, 1, 1, 3]))))

    def play_on(self):
        self.gm.window.stop_typing()
        self.gm.press(self.random.choice(["Return", "Return", "N"]) if self.gm.state.scene.order.round else "I")

    def send_more(self):
        if self.gm.state.prepared:
            self.gm.desk.do(send_encounter, self.random.choice(self.gm.state.prepared))

    def use_panel(self):
        docks = [dock for dock in self.gm.window.docks.values() if dock.in_view]
        self.poke(self.random.choice(docks).panel)

    def poke(self, holder):
        kinds = (QAbstractButton, QComboBox, QSpinBox, QLineEdit)
        controls = [
            each for kind in kinds for each in holder.findChildren(kind) if each.isVisible() and each.isEnabled()
        ]
        match self.random.choice(controls) if controls else None:
            case QAbstractButton() as button:
                self.gm.click(button)
            case QComboBox() as combo if combo.count():
                combo.setCurrentIndex(self.random.randrange(combo.count()))
            case QSpinBox() as spinner:
                spinner.stepBy(self.random.choice([-1, 1, 2]))
            case QLineEdit() as field if not isinstance(field.parent(), QSpinBox):
                self.gm.fill(field, self.random.choice(TYPED))

    def use_menu(self, menu):
        entries = [each for each in menu.actions() if each.isEnabled()] if isinstance(menu, QMenu) else []
        if not entries:
            menu.close()
            return
        menu.setActiveAction(self.random.choice(entries))
        if QApplication.activePopupWidget() is menu:
            self.gm.press("Return")

    def use_dialog(self, dialog):
        ours = type(dialog).__module__.startswith("gorefest_ui") and not isinstance(dialog, QFileDialog)
        luck = self.random.random()
        leaves = any(word in type(dialog).__module__ for word in ("sheets", "restore"))
        if not ours or leaves or luck < 0.15:
            dialog.reject()
        elif luck < 0.5:
            dialog.accept()
        else:
            self.poke(dialog)

    def put_everything_down(self):
        while (front := QApplication.activePopupWidget() or QApplication.activeModalWidget()) is not None:
            front.close()
            self.gm.settle()
        self.gm.window.stop_typing()

    def check_undo(self):
        """Undoing the whole run passes back through every state it made; redoing it returns to the last."""
        self.put_everything_down()
        desk, states = self.gm.desk, self.states
        desk.changed.disconnect(self.note_state)
        if library := desk.open_campaign.library_in_use:
            library.start_from(library.entries)  # or Undo would stop at its edits too
        for earlier in reversed(states[:-1]):
            desk.undo()
            assert desk.state == earlier
        for _ in states[1:]:
            desk.redo()
        assert desk.state == states[-1]
        self.states = [desk.state]
        desk.changed.connect(self.note_state)
        return len(states) - 1


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("game", "night"), [*((game, 0) for game in GAME_TITLES), (DEFAULT_GAME, 1), (DEFAULT_GAME, 2)]
)
def test_random_play(gm, game, night, seed):
    gm.new_campaign(game, sample=True)
    monkey = Monkey(gm, f"{game} {night} {seed}")
    changes = 0
    for _ in range(RUNS):
        for _ in range(STEPS):
            monkey.step()
        monkey.put_everything_down()
        for state in monkey.states:
            assert check_campaign(gm.desk.game, state) == (state, [])
        changes += monkey.check_undo()
    assert changes > RUNS * STEPS / 20
    live, log = gm.state, gm.log
    timeline = gm.desk.history.timeline
    played = [change.before for change in timeline.changes[: timeline.done]]
    gm.restart()
    assert (gm.state, gm.log) == (live, log)
    history = gm.desk.history
    for earlier in reversed(played):  # now by the journal's patches
        history.undo()
        assert (history.state, list(history.state.members)) == (earlier, list(earlier.members))
    for _ in played:
        history.redo()
    assert (gm.state, gm.log) == (live, log)
