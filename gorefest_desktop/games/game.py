"""What a game supplies, beyond the hooks that the shared actions call."""

import uuid
from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from gorefest_desktop.campaign.initiative import whose_turn
from gorefest_desktop.campaign.integrity import Unsound, check_campaign
from gorefest_desktop.campaign.integrity.game_parts import GameParts
from gorefest_desktop.campaign.move import Move, Rules, perform
from gorefest_desktop.campaign.options import ACCEPT, Option, find_option
from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.campaign.peril import mortal_danger
from gorefest_desktop.campaign.session_state import PartyLine
from gorefest_desktop.campaign.staging.scenes import UNTITLED
from gorefest_desktop.campaign.state import Campaign, Combatant, Member, S, Scene, W, X
from gorefest_desktop.campaign.waiting import NOTHING_WAITING
from gorefest_desktop.dice.source import DiceSource, RandomDice
from gorefest_desktop.errors import Refusal, Shortfall
from gorefest_desktop.games.content import Likeness, Meter, Preset, Profile, Setting, Topic, Track
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace
from gorefest_desktop.turns.order import TurnOrder

if TYPE_CHECKING:
    from gorefest_desktop.campaign.undo.corrections import Corrector
    from gorefest_desktop.games.checks import Checks
    from gorefest_desktop.games.paper import Paper
    from gorefest_desktop.games.rating_check import RatingCheck
    from gorefest_desktop.rosters.form import RosterForm


class Game(Rules[S, X, W]):
    id: str
    title: str
    own_type: type[X]  # built with no arguments for a new campaign
    campaign_type: type[Campaign[S, X, W]]  # what a file is decoded as
    settings: Sequence[Setting] = ()
    rating_check: "RatingCheck | None" = None
    rolls_initiative = True  # False where the order is set by hand or by a fixed score
    ability_dice: Mapping[str, str] = MappingProxyType(
        {}
    )  # facts of a profile that are drawn as dice, with short names
    sample_name = "Sample campaign"
    transformation_cry = "Transformed"  # for the players, when a "form" event begins one

    @abstractmethod
    def blank(self, *, character: bool) -> Member[S]:
        """A plausible, unnamed starting point for the editor."""

    @abstractmethod
    def presets(self, state: Campaign[S, X, W], dice: DiceSource) -> Sequence[Preset[S]]:
        """For an NPC on the spot, weakest first. The second is the everyday foe."""

    @abstractmethod
    def meters(self, member: Member[S]) -> tuple[Meter, ...]:
        """Health first, then at most two more."""

    @abstractmethod
    def profile(self, member: Member[S], own: X) -> Profile: ...

    @abstractmethod
    def topics(self, own: X) -> Sequence[Topic]: ...

    @abstractmethod
    def fill_sample(self, move: Move[S, X, W]) -> None:
        """Add the sample campaign's people, ready to fight."""

    @abstractmethod
    def options(self, state: Campaign[S, X, W], selection: Sequence[str] = ()) -> Sequence[Option[S, X, W]]:
        """The answers to the step that is waiting, and whatever else may be done about the latest roll or spend."""

    @abstractmethod
    def checks(self) -> "Checks[S, X, W]": ...

    @abstractmethod
    def paper(self) -> "Paper[S, X, W]": ...

    @abstractmethod
    def roster(self) -> "RosterForm[S]": ...

    @abstractmethod
    def corrector(self) -> "Corrector[S, X, W]": ...

    def values(self, member: Member[S]) -> Mapping[str, str]:
        return {meter.label: str(meter.value) for meter in self.meters(member)} | {"": STATUS_TEXT[member.status]}

    def party_line(self, member: Member[S]) -> PartyLine:
        meters = (f"{value}{f'/{most}' if most else ''} {label}" for label, value, most in self.meters(member))
        return PartyLine(member.name, self.subtitle(member), tuple(meters))

    @abstractmethod
    def integrity(self) -> GameParts[S, X, W]:
        """Its share of the check that guards opening and importing."""

    def flaw(self, state: Campaign[S, X, W]) -> str:
        try:
            return next(iter(check_campaign(self, state).notes), "")
        except Unsound as unsound:
            return str(unsound)

    def action_done(self, move: Move[S, X, W], before: Campaign[S, X, W]) -> None:
        from gorefest_desktop.notebook.upkeep import keep_up  # not needed to start

        keep_up(move, before)

    def warning(self, state: Campaign[S, X, W], action: Callable[[Move[S, X, W]], object]) -> str:
        """What the action would set off beyond the obvious, found by running it on a copy."""
        return mortal_danger(self, state, action) if state.scene.waiting else ""

    def remedies(self, state: Campaign[S, X, W], refusal: Shortfall) -> Sequence[Option[S, X, W]]:
        """What could be done first, for the refused action to go through."""
        return ()

    def accept(self, move: Move[S, X, W]) -> None:
        """The action that gives the waiting step its default answer."""
        default = find_option(self.options(move.state), ACCEPT)
        if default is None:
            raise Refusal(NOTHING_WAITING)
        default.call(move)

    def acting_member(self, state: Campaign[S, X, W]) -> Member[S] | None:
        """Who acts on the current turn or interrupt."""
        turn = whose_turn(state)
        if turn is None:
            return None
        return state.members.get(turn.member) or next(iter(state.able(turn.owner)), None)

    def with_maximum(self, member: Member[S], meter: int, maximum: int) -> Member[S] | None:
        """The member with one of its `meters` resized and full. None if that meter cannot be set directly."""
        return None

    def targets(self, state: Campaign[S, X, W], selection: Sequence[str]) -> Collection[str]:
        """The members that the action under way, or the next one, is about to hit."""
        return ()

    def subtitle(self, member: Member[S]) -> str:
        """Class, kind or player, in a few words. Called on every redraw."""
        return ""

    def usual_emblem(self, stats: S) -> str:
        return "account"

    def likeness(self, member: Member[S]) -> Likeness:
        return Likeness(member.emblem or self.usual_emblem(member.stats), member.portrait)

    def double(self, state: Campaign[S, X, W], member: Member[S]) -> Member[S] | None:
        """Who they are in a special scene, while their own body lies here."""
        return None

    def initiative_hint(self, state: Campaign[S, X, W], combatant: Combatant) -> str:
        """What to type for this combatant's real initiative roll, such as "d8". Empty if nothing can be typed."""
        return ""

    def badges(self, member: Member[S]) -> tuple[str, ...]:
        """A few words on the member's present state, shown beside the name to the GM."""
        return ()

    def public_badges(self, member: Member[S]) -> tuple[str, ...]:
        """What the player display shows beside a character."""
        return ()

    def masked_name(self, member: Member[S]) -> str:
        """What someone who is transformed goes by."""
        return ""

    def body_of(self, member: Member[S]) -> str:
        """The member that this one is a double of, if it is one."""
        return ""

    def track(self, state: Campaign[S, X, W]) -> Track | None:
        """The chase under way in the scene in focus."""
        return None

    def party_summary(self, state: Campaign[S, X, W]) -> str:
        return ""

    def new_campaign(self, name: str) -> Campaign[S, X, W]:
        scene: Scene[W] = Scene("0", UNTITLED, TurnOrder(self.direction))
        return Campaign(uuid.uuid4().hex, checked_name(name), self.id, self.own_type(), {scene.id: scene}, scene.id)

    def sample_campaign(self) -> Campaign[S, X, W]:
        return perform(self, self.new_campaign(self.sample_name), self.fill_sample, RandomDice(1), record=False).state


def rename_campaign(move: Move[S, X, W], name: str) -> None:
    move.label = "rename the campaign"
    move.state = replace(move.state, name=checked_name(name))
