"""The next action while it is being declared: who makes it, and how."""

from collections.abc import Callable

from gorefest_desktop.games.gorefest.actions import action_preview, kept_attacks
from gorefest_desktop.games.gorefest.actions.the_line import Declared
from gorefest_desktop.games.gorefest.core.groups import has_acted
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Plan
from gorefest_desktop.games.gorefest.resolution.targets import aim
from gorefest_ui.games.gorefest.base import GoreDesk


class Draft:
    """It starts from what the combatant remembers, and holds the GM's changes until the occasion passes."""

    def __init__(self, desk: GoreDesk, changed: Callable[[], None]) -> None:
        self._desk, self._changed = desk, changed
        self.actor: GoreMember | None = None
        self.plan = Plan()
        self.occasion: object = None
        self._picked = ""
        self._again_in: object = None  # the state in which the GM asked for another action

    @property
    def is_spent(self) -> bool:
        """Whether they have acted, so that a stray Enter or digit must not roll again."""
        state = self._desk.state
        return self.actor is not None and has_acted(state, self.actor.group) and self._again_in is not state

    @property
    def declared(self) -> Declared | None:
        if self.actor is None:
            return None
        return Declared(self.actor.id, self.plan, aim(self._desk.state, self.actor, self._desk.selection))

    def follow(self) -> None:
        """Catch up with the campaign and the selection."""
        state, selection = self._desk.state, self._desk.selection
        self.actor = person = action_preview.would_act(state, selection)
        if (occasion := action_preview.occasion(state, selection)) != self.occasion:
            self.occasion, self._picked = occasion, ""
            self.plan = kept_attacks.usual_plan(state, person) if person else Plan()
        picked = state.members.get(self._picked)
        if person and picked and picked.group == person.group:
            self.actor, self.plan = picked, kept_attacks.handed_to(state, picked, self.plan)

    def set_plan(self, plan: Plan) -> None:
        self.plan = plan
        self.act_again()

    def pick_member(self, member_id: str) -> None:
        self._picked = member_id
        self.act_again()

    def act_again(self) -> None:
        self._again_in = self._desk.state
        self._changed()
