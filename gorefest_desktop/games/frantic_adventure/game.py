"""Frantic Adventure as the shared code sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.peril import mortal_danger
from gorefest_desktop.campaign.state import Combatant, Member
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.games import acting
from gorefest_desktop.games.content import Meter, Preset, Profile, Setting, Topic
from gorefest_desktop.games.frantic_adventure import reference, sample
from gorefest_desktop.games.frantic_adventure.integrity import FranticIntegrity
from gorefest_desktop.games.frantic_adventure.rules import actions, options, people, retakes, turns, wounds
from gorefest_desktop.games.frantic_adventure.rules.check import RATING_CHECK
from gorefest_desktop.games.frantic_adventure.state import (
    ROLLED,
    Blow,
    FranticMember,
    FranticMove,
    FranticOption,
    GameState,
    GameStep,
    State,
    Stats,
)
from gorefest_desktop.games.game import Game
from gorefest_desktop.structs import replace
from gorefest_desktop.turns.order import Turn

if TYPE_CHECKING:
    from gorefest_desktop.campaign.undo.corrections import Corrector
    from gorefest_desktop.games.checks import Checks
    from gorefest_desktop.games.paper import Paper
    from gorefest_desktop.rosters.form import RosterForm


class FranticAdventure(Game[Stats, GameState, GameStep]):
    id = "frantic-adventure"
    title = "Frantic Adventure"
    stats_type = Stats
    own_type = GameState
    campaign_type = State
    direction = "manual"
    rolls_initiative = False
    rating_check = RATING_CHECK
    sample_name = "The Humming Crate (sample)"
    settings = (
        Setting("one_action", "Actions a turn", ((False, "three for heroes, two for extras"), (True, "one each"))),
        Setting(
            "brawl_table",
            "A lethal blow on a hero",
            ((False, "takes d6 from FISTS and GATS"), (True, "uses the wound table, sparing GUTS")),
        ),
        Setting(
            "roll_kills",
            "A hero dies of",
            ((False, "losing more HITS than are left"), (True, "that, or a wound roll above the HITS left")),
        ),
        Setting("rising_costs", "Getting up after a knock-down", ((False, "is free"), (True, "takes an action"))),
    )

    def roll_turns(self, move: FranticMove, combatant: Combatant, typed: Sequence[int]) -> list[Turn]:
        return [move.new_turn(combatant.id, 0, note=turns.allowance_note(move.state, combatant.id))]

    def acting_member(self, state: State) -> FranticMember | None:
        engaged = [each for blow in state.scene.waiting for each in (blow.attacker, blow.target) if blow.attacker]
        return acting.acting_now(state, turns.is_finished, engaged)

    def targets(self, state: State, selection: Sequence[str]) -> Collection[str]:
        return actions.threatened(state, selection)

    def round_begins(self, move: FranticMove) -> None:
        turns.begin_round(move)

    def turn_begins(self, move: FranticMove) -> None:
        turns.begin_turn(move)

    def fight_begins(self, move: FranticMove) -> None:
        move.set_results(())

    def turn_ending(self, move: FranticMove) -> None:
        turns.end_turn(move)
        move.set_results(())

    def turn_put_off(self, move: FranticMove) -> None:
        turns.put_off(move)

    def has_acted(self, state: State) -> bool:
        return turns.has_acted(state)

    def describe_step(self, state: State, step: Blow) -> str:
        return f"{state.members[step.target].name}’s roll"

    def corrector(self) -> "Corrector[Stats, GameState, GameStep]":
        from gorefest_desktop.games.frantic_adventure.correcting import FranticCorrector  # not needed to start

        return FranticCorrector()

    def integrity(self) -> FranticIntegrity:
        return FranticIntegrity()

    def paper(self) -> "Paper[Stats, GameState, GameStep]":
        from gorefest_desktop.games.frantic_adventure.paper import FranticPaper  # not needed to start

        return FranticPaper()

    def roster(self) -> "RosterForm[Stats]":
        from gorefest_desktop.games.frantic_adventure.roster import FranticRoster  # not needed to start

        return FranticRoster(self.check_member)

    def checks(self) -> "Checks[Stats, GameState, GameStep]":
        from gorefest_desktop.games.frantic_adventure.rules.asked_checks import FranticChecks  # not needed to start

        return FranticChecks()

    def options(self, state: State, selection: Sequence[str] = ()) -> Sequence[FranticOption]:
        return list(options.all_options(state))

    def warning(self, state: State, action: Callable[[FranticMove], object]) -> str:
        return mortal_danger(self, state, action) if state.scene.waiting or actions.rerolls(state) else ""

    def step_dropped(self, move: FranticMove, step: Blow) -> None:
        move.own = replace(move.own, latest=None)

    def scene_ending(self, move: FranticMove) -> None:
        waiting.require_settled(move)
        move.own = replace(move.own, takes=(), latest=None)
        move.put_members(
            replace(
                person,
                stats=people.after_scene(person.stats),
                status="standing" if person.status in ("fled", "knocked-out") else person.status,
            )
            for group in move.state.scene.combatants
            if not move.state.fights_elsewhere(group)
            for person in move.state.members_of(group)
        )

    def drop(self, move: FranticMove, member_id: str) -> None:
        move.own = replace(move.own, latest=None)
        retakes.change(move, member_id, "dead")
        if (person := move.member(member_id)).group not in move.state.party:  # the recorder announces a character's
            move.say(f"{person.name} is dead", "harm")
        wounds.drop_idle_blows(move)

    def check_member(self, member: FranticMember) -> None:
        people.check_stats(member.stats)

    def member_edited(self, move: FranticMove, before: FranticMember) -> None:
        retakes.forget(move, (before.id,))
        wounds.drop_idle_blows(move)

    def member_leaving(self, move: FranticMove, member_ids: Collection[str]) -> None:
        retakes.forget(move, member_ids)
        waiting.revise(move, lambda blow: None if blow.target in member_ids or blow.attacker in member_ids else blow)

    def blank(self, *, character: bool) -> FranticMember:
        return Member("", "", Stats(3, 3, 3, 3, 3, 4, hero=True) if character else Stats.extra(3))

    def values(self, member: FranticMember) -> Mapping[str, str]:
        ratings = {each.upper(): str(member.stats.left(each)) for each in ROLLED if member.stats.hero}
        return {**super().values(member), **ratings}

    def presets(self, state: State, dice: DiceSource) -> Sequence[Preset[Stats]]:
        from gorefest_desktop.games.frantic_adventure.presets import PRESETS  # not needed to start

        return PRESETS

    def meters(self, member: FranticMember) -> tuple[Meter, ...]:
        stats, up = member.stats, member.status != "dead"
        # An extra has no HITS to count: the first wound is the last.
        return (Meter("HITS", stats.left("hits") * up, stats.hits) if stats.hero else Meter("HITS", int(up), 1),)

    def with_maximum(self, member: FranticMember, meter: int, maximum: int) -> FranticMember | None:
        stats = member.stats
        lost = {attribute: amount for attribute, amount in stats.lost.items() if attribute != "hits"}
        return replace(member, stats=replace(stats, hits=maximum, lost=lost)) if stats.hero else None

    def rested(self, member: FranticMember) -> FranticMember:
        stats = people.after_scene(member.stats)
        stats = replace(stats, lost={}, wounds=0, grave=False, shaken=False, needs_slap=False, drunk=False, used=())
        return replace(super().rested(member), stats=stats)

    def subtitle(self, member: FranticMember) -> str:
        return "Hero" if member.stats.hero else f"Extra, rating {member.stats.fists}"

    def usual_emblem(self, stats: Stats) -> str:
        return "star" if stats.hero else "pistol" if stats.weapon else "account"

    def badges(self, member: FranticMember) -> tuple[str, ...]:
        stats = member.stats
        states = {
            "no HITS left": wounds.is_on_last_legs(member),
            "floored": stats.floored and member.status == "standing",
            "needs a slap" if stats.needs_slap else "shaken": stats.shaken,
            "ducking": stats.ducking and member.status == "standing",
            "mesmerised": stats.mesmerised,
            "half speed": stats.grave and member.status == "standing",
            "drunk": stats.drunk,
            f"driving at {stats.speed}″": stats.speed,
        }
        return tuple(text for text, holds in states.items() if holds)

    def public_badges(self, member: FranticMember) -> tuple[str, ...]:
        unspent = (use.title() for use in ("cut", "interrupt") if member.stats.hero and use not in member.stats.used)
        return (*self.badges(member), *unspent)

    def profile(self, member: FranticMember, own: GameState) -> Profile:
        return reference.profile(member.stats)

    def topics(self, own: GameState) -> Sequence[Topic]:
        return reference.topics(own)

    def fill_sample(self, move: FranticMove) -> None:
        sample.fill_sample(move)


GAME = FranticAdventure()
