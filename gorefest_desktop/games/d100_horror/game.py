"""d100 Horror as the shared code sees it."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.state import Combatant, Member
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.games import acting
from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.content import Meter, Preset, Profile, Setting, Topic, Track
from gorefest_desktop.games.d100_horror import options, reference, sample, turns
from gorefest_desktop.games.d100_horror.chases import runners, track
from gorefest_desktop.games.d100_horror.integrity import HorrorIntegrity
from gorefest_desktop.games.d100_horror.rules import chase_ending, harm, melee, people, rolls, symptoms
from gorefest_desktop.games.d100_horror.rules.check import RATING_CHECK
from gorefest_desktop.games.d100_horror.state import (
    MAX_SANITY,
    Attack,
    DueRoll,
    GameState,
    GameStep,
    HorrorMember,
    HorrorMove,
    HorrorOption,
    Mind,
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


class D100Horror(Game[Stats, GameState, GameStep]):
    id = "d100-horror"
    title = "d100 Horror"
    stats_type = Stats
    own_type = GameState
    campaign_type = State
    rolls_initiative = False
    rating_check = RATING_CHECK
    sample_name = "The Tide Ledger (sample)"
    settings = (Setting("zero_kills", "A character at 0 HP", ((False, "is out; the GM decides"), (True, "is dead"))),)

    def roll_turns(self, move: HorrorMove, combatant: Combatant, typed: Sequence[int]) -> list[Turn]:
        return turns.turns_for(move, combatant)

    def acting_member(self, state: State) -> HorrorMember | None:
        return acting.acting_now(state, turns.is_finished, turns.engaged(state))

    def targets(self, state: State, selection: Sequence[str]) -> Collection[str]:
        return turns.threatened(state, selection)

    def round_begins(self, move: HorrorMove) -> None:
        turns.begin_round(move)

    def turn_begins(self, move: HorrorMove) -> None:
        if move.own.chase.scene == move.state.focus:
            chase_ending.end_if_decided(move)

    def fight_begins(self, move: HorrorMove) -> None:
        move.set_results(())

    def turn_ending(self, move: HorrorMove) -> None:
        rolls.clear_cards(move)

    def describe_step(self, state: State, step: DueRoll) -> str:
        return f"{state.members[step.member].name}’s roll"

    def corrector(self) -> "Corrector[Stats, GameState, GameStep]":
        from gorefest_desktop.games.d100_horror.correcting import HorrorCorrector  # not needed to start

        return HorrorCorrector()

    def integrity(self) -> HorrorIntegrity:
        return HorrorIntegrity()

    def paper(self) -> "Paper[Stats, GameState, GameStep]":
        from gorefest_desktop.games.d100_horror.paper import HorrorPaper  # not needed to start

        return HorrorPaper()

    def roster(self) -> "RosterForm[Stats]":
        from gorefest_desktop.games.d100_horror.roster import HorrorRoster  # not needed to start

        return HorrorRoster(self.check_member)

    def checks(self) -> "Checks[Stats, GameState, GameStep]":
        from gorefest_desktop.games.d100_horror.rules.asked_checks import HorrorChecks  # not needed to start

        return HorrorChecks()

    def options(self, state: State, selection: Sequence[str] = ()) -> Sequence[HorrorOption]:
        return list(options.all_options(state))

    def scene_ending(self, move: HorrorMove) -> None:
        if move.own.chase.scene == move.state.focus:
            chase_ending.end(move)
        waiting.require_settled(move)
        rolls.forget_miss(move)
        for person in move.state.characters():
            here = person.group in move.state.scene.combatants and not move.state.fights_elsewhere(person.group)
            if person.status == "fled" and here:
                move.set_status(person.id, "standing")

    def drop(self, move: HorrorMove, member_id: str) -> None:
        rolls.clear_cards(move)
        harm.lose_hp(move, member_id, move.stats(member_id).hp)
        chase_ending.end_if_decided(move)

    def check_member(self, member: HorrorMember) -> None:
        people.check_stats(member.stats)

    def readied(self, member: HorrorMember) -> HorrorMember:
        return member if member.stats.hp else replace(member, status="dead")

    def member_edited(self, move: HorrorMove, before: HorrorMember) -> None:
        person = move.member(before.id)
        if not person.stats.hp and person.status not in ("dead", "knocked-out"):
            if before.status not in ("dead", "knocked-out"):
                self.drop(move, person.id)
            else:
                move.set_stats(person.id, replace(move.stats(person.id), hp=1))  # stood up by hand
        elif before.stats.hp == 0 < person.stats.hp and person.status in ("dead", "knocked-out"):
            move.set_status(person.id, "standing")
        if before.status != move.member(person.id).status == "standing":
            symptoms.shake_off(move, person.id)
        chase_ending.end_if_decided(move)

    def member_leaving(self, move: HorrorMove, member_ids: Collection[str]) -> None:
        chase_ending.leave(move, member_ids)
        melee.forget(move, member_ids)
        waiting.revise(move, lambda step: None if step.member in member_ids else step)
        own = move.own
        if not (own.chase.under_way or runners.awaits_speed_roll(move.state)):
            chase_ending.leave(move, own.chase.runners)  # the last speed roll went with them, so it can never set off

    def blank(self, *, character: bool) -> HorrorMember:
        sanity = (50, MAX_SANITY) if character else (0, 0)
        scores = people.characteristics(*[50] * 8)
        return Member(
            "", "", Stats(10, 10, *sanity, 8, scores, (Rating("Dodge", 25),), (Attack("Fighting", 25, "1d3"),))
        )

    def presets(self, state: State, dice: DiceSource) -> Sequence[Preset[Stats]]:
        from gorefest_desktop.games.d100_horror.presets import PRESETS  # not needed to start

        return PRESETS

    def meters(self, member: HorrorMember) -> tuple[Meter, ...]:
        stats = member.stats
        meters = [Meter("HP", stats.hp, stats.max_hp)]
        if stats.max_san:
            meters.append(Meter("SAN", stats.san, stats.max_san))
        return tuple(meters)

    def with_maximum(self, member: HorrorMember, meter: int, maximum: int) -> HorrorMember:
        stats = member.stats
        stats = replace(stats, san=maximum, max_san=maximum) if meter else replace(stats, hp=maximum, max_hp=maximum)
        return replace(member, stats=stats)

    def rested(self, member: HorrorMember) -> HorrorMember:
        """Lost Sanity does not come back with rest."""
        stats = member.stats
        vehicle = stats.vehicle and replace(stats.vehicle, hp=stats.vehicle.max_hp)
        stats = replace(
            stats, hp=stats.max_hp, mind=Mind(), choking=None, vehicle=vehicle, symptoms=(), backstory_due=False
        )
        return replace(super().rested(member), stats=stats)

    def subtitle(self, member: HorrorMember) -> str:
        return member.stats.occupation

    def usual_emblem(self, stats: Stats) -> str:
        return "hat-fedora" if stats.max_san else "jellyfish" if stats.sanity_loss else "account"

    def badges(self, member: HorrorMember) -> tuple[str, ...]:
        stats, mind = member.stats, member.stats.mind
        lost = stats.san == 0 < stats.max_san
        states = {
            "suffocating" if stats.choking and stats.choking.failed else "no air": stats.choking,
            f"bout {mind.bout}": mind.bout,
            "permanently insane" if lost else "indefinitely insane": lost or mind.indefinite,
            f"insane {mind.hours} h": mind.hours,
        }
        return (*(text for text, holds in states.items() if holds), *map(str.lower, stats.symptoms))

    def public_badges(self, member: HorrorMember) -> tuple[str, ...]:
        """Not how long anything lasts."""
        mind = member.stats.mind
        insane = mind.hours or mind.indefinite or member.stats.san == 0 < member.stats.max_san
        states = {"no air": member.stats.choking, "bout of madness": mind.bout, "insane": insane}
        return (*(text for text, holds in states.items() if holds), *map(str.lower, member.stats.symptoms))

    def track(self, state: State) -> Track | None:
        chase = state.own.chase
        return track.described(chase) if chase.runners and chase.scene == state.focus else None

    def profile(self, member: HorrorMember, own: GameState) -> Profile:
        return reference.profile(member.stats)

    def topics(self, own: GameState) -> Sequence[Topic]:
        return reference.topics()

    def fill_sample(self, move: HorrorMove) -> None:
        sample.fill_sample(move)


GAME = D100Horror()
