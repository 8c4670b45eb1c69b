"""Writing a theme of the GM's own."""

from PySide6.QtWidgets import QGridLayout, QSizePolicy

from gorefest_desktop.games.gorefest.encounters import themes
from gorefest_desktop.games.gorefest.encounters.themes import GENERAL, THEMES
from gorefest_desktop.games.gorefest.model.theme import Theme, WordList
from gorefest_desktop.wording import title_of
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.theme import icon
from gorefest_ui.widgets.fields import Choice, notes_field, text_field
from gorefest_ui.widgets.kit import button, column, label, row, sized

_LINES: tuple[dict[WordList, str], ...] = (
    {"outfits": "Outfits", "mob": "Mob ranks", "squad": "Squad ranks", "call_signs": "Call signs", "skills": "Skills"},
    {
        "weapons": "Weapons",
        "titles": "Boss titles",
        "surnames": "Boss names",
        "boss_weapons": "Boss weapons",
        "weak_spots": "Weak Spots",
    },
    {"wants": "Wants", "tactics": "Tactics"},
    {"read_aloud": "Lines to read aloud", "colour": "Lines of colour"},
)
_COLUMNS = 10
_HELP = "One entry a line. A list left empty uses the grey words. Give an odd plural as Bagman/Bagmen."


class ThemeDialog(FormDialog):
    def __init__(self, desk: GoreDesk, theme: Theme | None = None) -> None:
        super().__init__(desk, "Edit your theme" if theme else "New theme")
        self._old = theme
        theme = theme or Theme("")
        self.name = text_field("The theme’s name")
        self.name.setText(theme.title)
        bases = [("", "General lists"), *((key, each.title) for key, each in THEMES.items())]
        self.like = Choice(bases, self._show_borrowed)
        self.like.set_value(theme.like)
        self.like.setAccessibleName("The theme that fills empty lists")
        self.like.setMinimumContentsLength(14)
        self.emblem = _emblem_choice(next(iter(theme.mob_emblems), ""))
        self.lists = {which: notes_field("\n".join(theme.words(which))) for line in _LINES for which in line}
        grid = QGridLayout()
        for number, line in enumerate(_LINES):
            span = _COLUMNS // len(line)
            for place, (which, title) in enumerate(line.items()):
                field = sized(self.lists[which], letters=16, lines=3.6, least=True)
                field.setAccessibleName(title)
                field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
                grid.addLayout(column(label(title, "caption"), field, gap=2, grow=field), number, place * span, 1, span)
        top = row(
            self.name, label("Borrow from", "muted"), self.like, label("Emblem", "muted"), self.emblem, grow=self.name
        )
        self.set_body(column(top, label(_HELP, "muted"), grid, grow=grid))
        if self._old:
            self.footer.insertWidget(0, button("Delete theme", self._delete, "delete-outline", role="flat"))
        self._show_borrowed()
        self.resize(self.minimumSizeHint().expandedTo(desk.stage.window().size() * 0.8))
        self.name.setFocus()

    def theme(self) -> Theme:
        lists: dict[str, tuple[str, ...]] = {
            which: tuple(field.toPlainText().splitlines()) for which, field in self.lists.items()
        }
        lists["mob_emblems"] = (self.emblem.value(),)
        return themes.tidied(Theme(self.name.text(), self.like.value(), **lists))

    def submit(self) -> None:
        old_key = themes.own_key(self._old) if self._old else ""
        self.desk.apply(lambda move: themes.save_theme(move, self.theme(), old_key))

    def _delete(self) -> None:
        if self._old:
            self.desk.do(themes.delete_theme, self._old)
        self.reject()

    def _show_borrowed(self) -> None:
        blank = Theme("", self.like.value())
        for which, field in self.lists.items():
            field.setPlaceholderText("\n".join(themes.words_of(blank, which)[:3]))


def _emblem_choice(chosen: str) -> Choice[str]:
    shipped = (name for each in (*THEMES.values(), GENERAL) for name in (*each.emblems, *each.boss_emblems))
    names = sorted({*shipped, chosen} - {""})
    choice = Choice([("", "Borrowed"), *((name, title_of(name)) for name in names)])
    for index, name in enumerate(names, 1):
        choice.setItemIcon(index, icon(name))
    choice.set_value(chosen)
    choice.setMinimumContentsLength(14)
    choice.setAccessibleName("Emblem of its mobs and bosses")
    return choice
