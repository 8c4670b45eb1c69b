"""Locking parts of a generated troop before rolling the rest again."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.encounters.prepared import peopled
from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.games.gorefest.core.ability_text import ability_note
from gorefest_desktop.games.gorefest.encounters import preparing
from gorefest_desktop.games.gorefest.model.recipe import Part, Recipe
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_ui import theme
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.widgets.fields import Choice
from gorefest_ui.widgets.kit import boxed, button, column, label
from gorefest_ui.widgets.offers import Offer, OfferStrip
from gorefest_ui.widgets.wrapping import WrappingRow

_PARTS: dict[Part, str] = {"names": "Names", "hp": "HP", "abilities": "Abilities"}
_DETAILS: dict[Part, str] = {
    "skill": "Skill",
    "weapons": "Weapons",
    "emblems": "Emblems",
    "want": "Want",
    "tactic": "Tactic",
    "read_aloud": "Line to read aloud",
    "weak_spot": "Place of the Weak Spot",
}
_MENU_LENGTH = 25


class LockBox(QWidget):
    def __init__(self, desk: GoreDesk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: tuple[object, ...] = ()
        self._newest = ""
        self.troops: Choice[str] = Choice(on_change=self.refresh)
        self.troops.setAccessibleName("The troop to re-roll")
        self.parts = {
            part: button(text, partial(self._toggle, part), tip="Locked, a re-roll keeps this as it is")
            for part, text in _PARTS.items()
        }
        for each in self.parts.values():
            each.setCheckable(True)
        self.singles = OfferStrip()
        self._reroll = desk.stage.commands.button("reroll-troop", "Re-roll the rest")
        self._locks = boxed(column(WrappingRow(*self.parts.values(), gap=4), self.singles, self._reroll))
        self._why_not = label(role="muted", wrap=True)
        column(label("Lock and re-roll", "caption"), self.troops, self._locks, self._why_not, on=self)

    def troop(self, encounter: Encounter[Stats]) -> Troop[Stats]:
        self._list_troops(peopled(encounter).troops)
        return encounter.troops[self.troops.currentIndex()]

    def refresh(self) -> None:
        encounter = self._desk.encounter
        troop = self.troop(encounter) if encounter and encounter.troops else None
        recipe = preparing.recipe_of(self._desk.state, troop) if troop and not troop.cast else None
        if (troop, recipe) == self._shown:
            return
        self._shown = (troop, recipe)
        self.troops.setVisible(troop is not None)
        self._locks.setVisible(recipe is not None)
        self._why_not.setVisible(recipe is None)
        self._why_not.setText(
            f"{'One of the cast stays as they are' if troop.cast else 'This troop is not from the table'}. "
            "The editor can roll abilities."
            if troop
            else "Once you generate a troop, you can keep what you like of it and roll the rest again."
        )
        if troop and recipe:
            for part, each in self.parts.items():
                each.setChecked(part in recipe.locked_parts)
                theme.set_icon(each, "lock" if each.isChecked() else "lock-open-variant-outline")
            self.singles.show_offers(self._single_locks(troop, recipe))

    def _list_troops(self, troops: tuple[Troop[Stats], ...]) -> None:
        self.troops.set_options((troop.id, troop.name) for troop in troops)
        if troops[-1].id != self._newest:
            self._newest = troops[-1].id
            self.troops.set_value(self._newest)

    def _toggle(self, part: Part) -> None:
        if encounter := self._desk.encounter:
            self._desk.do(preparing.toggle_part, self.troop(encounter), part)

    def _single_locks(self, troop: Troop[Stats], recipe: Recipe) -> list[Offer]:
        held = {ability.id: ability for member in troop.members for ability in member.stats.abilities}
        offers = [
            Offer(
                f"Keep {TABLES.abilities[ability.id].title}",
                self._desk.deferred(preparing.toggle_ability, troop, ability.id),
                f"{ability_note(ability).text}\nLocked, whoever has it keeps it through a re-roll.",
                on=ability.id in recipe.locked_abilities,
            )
            for ability in held.values()
        ]
        if len(offers) > 4:
            offers = [_menu("Keep abilities", offers)]
        details = [
            Offer(title, self._desk.deferred(preparing.toggle_part, troop, part), on=part in recipe.locked_parts)
            for part, title in _DETAILS.items()
            if part in recipe.parts
        ]
        offers.insert(0, _menu("Keep details", details))
        if len(troop.members) > 1:
            members = [
                Offer(
                    f"{member.name}  ({member.stats.max_hp} HP)",
                    self._desk.deferred(preparing.toggle_member, troop, member.id),
                    on=member.id in recipe.locked_members,
                )
                for member in troop.members
            ]
            offers.append(_menu("Keep members", members))
        return offers


def _menu(title: str, locks: list[Offer]) -> Offer:
    def choices() -> list[Offer]:
        if len(locks) <= _MENU_LENGTH:
            return locks
        pages = [(start, locks[start : start + _MENU_LENGTH]) for start in range(0, len(locks), _MENU_LENGTH)]
        return [_menu(f"{start + 1}–{start + len(page)}", page) for start, page in pages]

    locked = sum(each.on for each in locks)
    return Offer(f"{title} ({locked})" if locked else title, tip="Lock them one by one", choices=choices)
