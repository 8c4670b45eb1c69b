"""Fang as the shared code sees it."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.state import Combatant, Member
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.common import MAX_AMOUNT, check_range, check_ratings
from gorefest_desktop.games.content import Meter, Preset, Profile, Setting, Topic
from gorefest_desktop.games.fang import profile, reference, sample
from gorefest_desktop.games.fang.integrity import FangIntegrity
from gorefest_desktop.games.fang.rules import actions, harm, options, reading, rounds, wild
from gorefest_desktop.games.fang.state import (
    ATTRIBUTES,
    DIFFICULTIES,
    MAX_DICE,
    Challenge,
    FangMember,
    FangMove,
    FangOption,
    GameState,
    GameStep,
    Moment,
    Outcome,
    State,
    Stats,
)
from gorefest_desktop.games.fang.tables import TABLES, WEAPON_SKILLS
from gorefest_desktop.games.game import Game
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.turns.order import Turn

if TYPE_CHECKING:
    from gorefest_desktop.campaign.undo.corrections import Corrector
    from gorefest_desktop.games.checks import Checks
    from gorefest_desktop.games.paper import Paper
    from gorefest_desktop.rosters.form import RosterForm

_CALM = Moment()


class Fang(Game[Stats, GameState, GameStep]):
    id = "fang"
    title = "Fang"
    stats_type = Stats
    own_type = GameState
    campaign_type = State
    rating_check = wild.CHECK
    sample_name = "The Last Ferry (sample)"
    settings = (
        Setting("by_side", "Initiative", ((False, "each combatant rolls"), (True, "each side rolls"))),
        *(
            Setting(
                each,
                f"{each.title()} needs (our suggestion: {getattr(GameState().house, each)})",
                (),
                1,
                TABLES.complex,
            )
            for each in DIFFICULTIES[:-1]
        ),
        Setting("hasty_sneak", "Dice lost sneaking at full Move (our suggestion: 1)", (), 0, MAX_DICE),
    )

    holds_turns = False

    def roll_turns(self, move: FangMove, combatant: Combatant, typed: Sequence[int]) -> list[Turn]:
        return rounds.late_turns(move, combatant, typed)

    def roll_order(self, move: FangMove, typed: Mapping[str, Sequence[int]]) -> list[Turn]:
        return rounds.roll_order(move, typed)

    def rerolls_each_round(self, state: State) -> bool:
        return True

    def initiative_hint(self, state: State, combatant: Combatant) -> str:
        return rounds.initiative_hint(state, combatant)

    def acting_member(self, state: State) -> FangMember | None:
        return acting.acting_now(state, rounds.is_finished, reading.engaged(state))

    def targets(self, state: State, selection: Sequence[str]) -> Collection[str]:
        return reading.threatened(state, selection)

    def round_begins(self, move: FangMove) -> None:
        people = _stirred(move.state)
        for person in people:
            rounds.turn_over(move, person)
        harm.line_up_hazards(move, people)

    def turn_ending(self, move: FangMove) -> None:
        actions.close_turn(move)

    def corrector(self) -> "Corrector[Stats, GameState, GameStep]":
        from gorefest_desktop.games.fang.correcting import FangCorrector  # not needed to start

        return FangCorrector()

    def integrity(self) -> FangIntegrity:
        return FangIntegrity()

    def paper(self) -> "Paper[Stats, GameState, GameStep]":
        from gorefest_desktop.games.fang.paper import FangPaper  # not needed to start

        return FangPaper()

    def roster(self) -> "RosterForm[Stats]":
        from gorefest_desktop.games.fang.roster import FangRoster  # not needed to start

        return FangRoster(self.check_member)

    def checks(self) -> "Checks[Stats, GameState, GameStep]":
        from gorefest_desktop.games.fang.rules.asked_checks import FangChecks  # not needed to start

        return FangChecks()

    def options(self, state: State, selection: Sequence[str] = ()) -> Sequence[FangOption]:
        return list(options.all_options(state))

    def step_dropped(self, move: FangMove, step: GameStep) -> None:
        if isinstance(step, Outcome):
            actions.set_latest(move, replace(step.challenge, settled=True, aftermath="Dropped"))

    def scene_ending(self, move: FangMove) -> None:
        state = move.state
        for person in _stirred(state):
            now = _CALM
            if state.fights_elsewhere(person.group):
                now = person.stats.now
                now = replace(now, stance="", dodge=0, held=False) if state.scene.order.round else now
            move.set_stats(person.id, replace(move.stats(person.id), now=now))
        contests = without_keys(state.own.contests, [state.focus])
        move.own = replace(move.own, contests=contests)
        actions.set_latest(move, None)

    def member_leaving(self, move: FangMove, member_ids: Collection[str]) -> None:
        def involved(challenge: Challenge) -> bool:
            return challenge.throw.member in member_ids or challenge.target in member_ids

        harm.spare(move, member_ids)
        waiting.revise(move, lambda step: None if isinstance(step, Outcome) and involved(step.challenge) else step)
        own = move.own
        groups = {move.member(each).group for each in member_ids}
        move.own = replace(
            own,
            latest={scene: each for scene, each in own.latest.items() if not involved(each)},
            habits=without_keys(own.habits, groups),
            aims=without_keys(own.aims, groups),
        )

    def drop(self, move: FangMove, member_id: str) -> None:
        harm.lose_hp(move, member_id, move.stats(member_id).hp or 1)

    def check_member(self, member: FangMember) -> None:
        stats = member.stats
        check_range("Hit Points", stats.hp, 0, check_range("Maximum Hit Points", stats.max_hp, 1, MAX_AMOUNT))
        for attribute in ATTRIBUTES:
            check_range(attribute.title(), getattr(stats, attribute), 1, MAX_DICE)
        check_range("Armour", stats.armour, 0, MAX_DICE)
        check_range("Initiative dice", stats.initiative, 0, MAX_DICE)
        check_range("Maneuverability", stats.maneuverability, 0, MAX_DICE)
        check_range("Fire Control", stats.fire_control, 0, MAX_DICE)
        check_ratings(stats.skills, 0, MAX_DICE)
        for weapon in stats.weapons:
            check_range(f"{checked_name(weapon.name)}’s damage", weapon.damage, 0, MAX_DICE)
            if weapon.skill not in WEAPON_SKILLS:
                raise Refusal(f"{weapon.name} is used with {weapon.skill}, which is no weapon skill.")

    def readied(self, member: FangMember) -> FangMember:
        return member if member.stats.hp else replace(member, status="dead")

    def member_edited(self, move: FangMove, before: FangMember) -> None:
        person = move.member(before.id)
        if person.status not in (before.status, "dead") and not person.stats.hp:
            move.set_stats(person.id, replace(move.stats(person.id), hp=1))  # stood up by hand
        elif bool(person.stats.hp) != bool(before.stats.hp):
            move.set_status(person.id, "standing" if person.stats.hp else "dead")

    def blank(self, *, character: bool) -> FangMember:
        hp = 20 if character else 10
        return Member("", "", Stats(hp, hp, move=6, cinema_points=int(character)))

    def rested(self, member: FangMember) -> FangMember:
        return replace(super().rested(member), stats=replace(member.stats, hp=member.stats.max_hp, now=_CALM))

    def with_maximum(self, member: FangMember, meter: int, maximum: int) -> FangMember:
        stats = member.stats
        stats = replace(stats, cinema_points=maximum) if meter else replace(stats, hp=maximum, max_hp=maximum)
        return replace(member, stats=stats)

    def presets(self, state: State, dice: DiceSource) -> Sequence[Preset[Stats]]:
        from gorefest_desktop.games.fang.presets import PRESETS  # not needed to start

        return PRESETS

    def meters(self, member: FangMember) -> tuple[Meter, ...]:
        stats = member.stats
        return Meter("HP", stats.hp, stats.max_hp), Meter("CP", stats.cinema_points, 0)

    def profile(self, member: FangMember, own: GameState) -> Profile:
        return profile.profile(member.stats)

    def subtitle(self, member: FangMember) -> str:
        return profile.subtitle(member.stats)

    def usual_emblem(self, stats: Stats) -> str:
        skill = stats.weapons[0].skill if stats.weapons else ""
        mortal = {"Firearms": "pistol", "Melee": "knife"}.get(skill, "account")
        return {"vampire": "bat", "shifter": "paw", "magi": "auto-fix", "fallen": "feather"}.get(stats.kind, mortal)

    def badges(self, member: FangMember) -> tuple[str, ...]:
        return profile.badges(member.stats)

    def public_badges(self, member: FangMember) -> tuple[str, ...]:
        return self.badges(member)

    def party_summary(self, state: State) -> str:
        return f"Cinema Points {sum(each.stats.cinema_points for each in state.characters(present_only=True))}"

    def topics(self, own: GameState) -> Sequence[Topic]:
        return reference.topics(own.house)

    def fill_sample(self, move: FangMove) -> None:
        sample.fill_sample(move)


def _stirred(state: State) -> list[FangMember]:
    """Those in the scene with anything passing on them."""
    return [each for group in state.scene.combatants for each in state.members_of(group) if each.stats.now != _CALM]


GAME = Fang()
