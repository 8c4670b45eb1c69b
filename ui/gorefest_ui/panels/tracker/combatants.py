"""The NPCs in the scene, with the abilities, conditions, damage and healing of whoever is selected."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gorefest_desktop.campaign.conditions import lasting, remove_condition
from gorefest_desktop.campaign.members import STATUS_TEXT
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.wording import listed
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.panel import Panel
from gorefest_ui.panels.tracker.cast_offers import death_offers, friendly_fire_offers
from gorefest_ui.panels.tracker.drag_selection import DragSelection
from gorefest_ui.panels.tracker.member_grid import CombatantCard
from gorefest_ui.widgets.kit import MARGIN, boxed, card, column, hint, label, row, scroller
from gorefest_ui.widgets.offers import Offer, OfferStrip
from gorefest_ui.widgets.painting import meter_text

_CROWD = 24  # with more NPCs than this, groups get small numbered cells
_HANDFUL = 4  # but never a group this small


class CombatantsPanel(Panel[Any, Any, Any]):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        commands = desk.stage.commands
        self.cards: dict[str, CombatantCard] = {}
        self._followed: tuple[str, ...] = ()
        self.empty = boxed(
            column(
                hint("No NPCs in this scene."),
                row(
                    None, commands.button("workspace-prep", "Prepare an encounter"), commands.button("quick-npc"), None
                ),
                margin=24,
            )
        )
        holder = QWidget()
        self._stack = column(self.empty, None, on=holder, gap=2)
        self.area = scroller(holder)
        self.area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._drag = DragSelection(desk, self.area, holder, lambda: (each.grid for each in self.cards.values()))
        self.who = label(role="heading")
        self.who.setMinimumWidth(1)
        self.facts = label(role="muted", yielding=True)
        self.offers = OfferStrip(steady=True)
        self.harm = desk.ui.harm_bar(desk)
        marks = (
            commands.button(each, "", "flat")
            for each in ("check", "condition", "drop", "flee", "surrender", "edit-member")
        )
        heading = row(self.who, self.facts, row(*marks, gap=0), grow=self.facts)
        column(
            self.area, card(column(heading, self.offers, self.harm, gap=4)), on=self, gap=4, grow=self.area
        ).setContentsMargins(MARGIN, 0, MARGIN, MARGIN)
        desk.aim_changed.connect(self.refresh)

    def refresh(self) -> None:
        desk = self.desk
        foes_first = sorted(desk.state.in_scene(), key=lambda each: each.side != "foe")
        npcs = {each.id: each for each in foes_first if each.id not in desk.state.party}
        if list(npcs) != list(self.cards):
            self._deal_cards(list(npcs))
        actor = desk.game.acting_member(desk.state)
        targets = desk.targets()
        crowded = sum(len(each.members) for each in npcs.values()) > _CROWD
        for combatant_id, each in self.cards.items():
            each.grid.compact = crowded and len(npcs[combatant_id].members) > _HANDFUL
            each.show_combatant(npcs[combatant_id], actor.id if actor else "", targets)
        self._show_subjects(desk.selected() or ([actor] if actor else []))
        self.harm.refresh()
        if desk.selection != self._followed:
            self._followed = desk.selection
            if not self._drag.under_way:
                self._scroll_to_selection()

    def take_focus(self) -> None:
        """Select the first NPC standing; asked again, the first of the next group."""
        state = self.desk.state
        groups = [each for each in self.cards if state.standing(each)] or list(self.cards)
        here = next((member.group for member in self.desk.selected() if member.group in groups), None)
        if groups:
            group = groups[(groups.index(here) + 1) % len(groups)] if here else groups[0]
            self.desk.select([(state.standing(group) or state.members_of(group))[0].id])
            self.cards[group].grid.setFocus()

    def _deal_cards(self, combatant_ids: list[str]) -> None:
        old = self.cards
        self.cards = {each: old.pop(each) if each in old else CombatantCard(self.desk, each) for each in combatant_ids}
        for gone in old.values():
            gone.hide()
            gone.deleteLater()
        for position, each in enumerate(self.cards.values()):
            self._stack.insertWidget(position, each)
            self._drag.watch(each.grid)
        self.empty.setVisible(not self.cards)

    def _scroll_to_selection(self) -> None:
        for member in self.desk.selected()[-1:]:
            if (holder := self.area.widget()) and (each := self.cards.get(member.group)):
                cell = each.grid.visualRect(each.grid.currentIndex())
                spot = each.grid.mapTo(holder, cell.center())
                self.area.ensureVisible(spot.x(), spot.y(), 0, cell.height() // 2)

    def _show_subjects(self, members: list[Member[Any]]) -> None:
        desk = self.desk
        offers: list[Offer] = []
        if len(members) == 1:
            member = members[0]
            self.who.setText(member.name[:40] + ("" if desk.selection else " (acting)"))
            facts = [f"{meter.label} {meter_text(meter)}" for meter in desk.game.meters(member)]
            if member.status != "standing":
                facts.insert(0, STATUS_TEXT[member.status])
            self.facts.setText(" · ".join(filter(None, (*facts, member.notes.partition("\n")[0][:120]))))
            if member.status == "dead" and member.group in desk.state.party:
                self.facts.setText(desk.state.fates.get(member.id, "Dead."))
                offers += death_offers(desk, member)
            else:
                offers += desk.ui.offers(desk, member)
        else:
            self.who.setText(f"{len(members)} selected" if members else "Nobody selected")
            self.facts.setText(
                listed([member.name for member in members]) or "Click or drag to select; V and P by key."
            )
        member_ids = [member.id for member in members]
        for text, held in {each.text: each for member in members for each in member.conditions}.items():
            remove, tip = (
                desk.deferred(remove_condition, member_ids, text),
                f"{text}, {lasting(held)}. Click to end it.",
            )
            offers.append(Offer(f"{text[:40]}{held.label.removeprefix(text)}  ✕", remove, tip, on=True))
        self.offers.show_offers([*offers, *friendly_fire_offers(desk)])
