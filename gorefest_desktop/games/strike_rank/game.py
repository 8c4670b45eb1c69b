"""Strike Rank as the shared code sees it."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.state import Combatant, Member
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.common import MAX_AMOUNT, check_range, check_ratings
from gorefest_desktop.games.content import Meter, Preset, Profile, Setting, Topic
from gorefest_desktop.games.game import Game
from gorefest_desktop.games.strike_rank import profile, reference, sample
from gorefest_desktop.games.strike_rank.integrity import RankIntegrity
from gorefest_desktop.games.strike_rank.rules import actions, harm, options, ranks, reading, successes
from gorefest_desktop.games.strike_rank.state import (
    HARMS,
    MAX_ACTIONS,
    MAX_LOOKS,
    MAX_RATING,
    STATS,
    GameState,
    GameStep,
    Moment,
    OpenHit,
    RankMember,
    RankMove,
    RankOption,
    State,
    Stats,
    Tally,
    Wounds,
    set_now,
)
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.turns.order import Turn

if TYPE_CHECKING:
    from gorefest_desktop.campaign.undo.corrections import Corrector
    from gorefest_desktop.games.checks import Checks
    from gorefest_desktop.games.paper import Paper
    from gorefest_desktop.rosters.form import RosterForm


class StrikeRank(Game[Stats, GameState, GameStep]):
    id = "strike-rank"
    title = "Strike Rank"
    stats_type = Stats
    own_type = GameState
    campaign_type = State
    direction = "ascending"
    rating_check = successes.CHECK
    sample_name = "The Drowned Chapel (sample)"
    settings = (
        Setting("cinematic", "Luck Points", ((True, "Cinematic"), (False, "Realistic"))),
        Setting("ties_hit", "Equal successes in attack and defence", ((False, "miss"), (True, "hit"))),
        Setting("ambush_penalty", "Penalty to defend in an ambush (our suggestion: 2)", (), 0, MAX_RATING),
    )

    def roll_turns(self, move: RankMove, combatant: Combatant, typed: Sequence[int]) -> list[Turn]:
        return ranks.roll_turns(move, combatant, typed)

    def roll_order(self, move: RankMove, typed: Mapping[str, Sequence[int]]) -> list[Turn]:
        return sorted(super().roll_order(move, typed), key=ranks.lateness)

    def lateness(self, turn: Turn) -> int:
        return ranks.lateness(turn)

    def rerolls_each_round(self, state: State) -> bool:
        return True

    def initiative_hint(self, state: State, combatant: Combatant) -> str:
        return "d10" if state.standing(combatant.id) else ""

    def acting_member(self, state: State) -> RankMember | None:
        return acting.acting_now(state, ranks.is_finished, [hit.attacker for hit in state.scene.waiting])

    def targets(self, state: State, selection: Sequence[str]) -> Collection[str]:
        return reading.threatened(state, selection)

    def turn_ending(self, move: RankMove) -> None:
        actions.forget_latest(move)

    def corrector(self) -> "Corrector[Stats, GameState, GameStep]":
        from gorefest_desktop.games.strike_rank.correcting import RankCorrector  # not needed to start

        return RankCorrector()

    def integrity(self) -> RankIntegrity:
        return RankIntegrity()

    def paper(self) -> "Paper[Stats, GameState, GameStep]":
        from gorefest_desktop.games.strike_rank.paper import RankPaper  # not needed to start

        return RankPaper()

    def roster(self) -> "RosterForm[Stats]":
        from gorefest_desktop.games.strike_rank.roster import RankRoster  # not needed to start

        return RankRoster(self.check_member)

    def checks(self) -> "Checks[Stats, GameState, GameStep]":
        from gorefest_desktop.games.strike_rank.rules.asked_checks import RankChecks  # not needed to start

        return RankChecks()

    def options(self, state: State, selection: Sequence[str] = ()) -> Sequence[RankOption]:
        return list(options.all_options(state, selection))

    def step_dropped(self, move: RankMove, step: OpenHit) -> None:
        actions.tell_aftermath(move, "No damage was rolled")

    def scene_ending(self, move: RankMove) -> None:
        for group in move.state.scene.combatants:
            if move.state.fights_elsewhere(group) and not move.state.scene.order.round:
                continue
            for person in move.state.members_of(group):
                set_now(move, person.id, replace(move.stats(person.id).now, round=Tally()))
        actions.forget_latest(move)

    def member_leaving(self, move: RankMove, member_ids: Collection[str]) -> None:
        gone = set(member_ids)
        waiting.revise(move, lambda hit: hit if gone.isdisjoint((hit.attacker, hit.target)) else None)
        own = move.own
        groups = {move.member(each).group for each in member_ids}
        move.own = replace(
            move.own,
            latest={scene: e for scene, e in own.latest.items() if gone.isdisjoint((e.test.member, e.target))},
            fresh=without_keys(own.fresh, member_ids),
            habits=without_keys(own.habits, groups),
            aims=without_keys(own.aims, groups),
        )

    def drop(self, move: RankMove, member_id: str) -> None:
        harm.lose_life(move, member_id, max(0, move.stats(member_id).life), "bashing", "dropped")
        move.fell(member_id)

    def check_member(self, member: RankMember) -> None:
        stats = member.stats
        check_range("Life Points", stats.max_life, 1, MAX_AMOUNT)
        check_range("Mana", stats.mana, -MAX_AMOUNT, check_range("Maximum Mana", stats.max_mana, 0, MAX_AMOUNT))
        check_range("Actions", stats.actions, 1, MAX_ACTIONS)
        check_range("Attractiveness", stats.attractiveness, -MAX_LOOKS, MAX_LOOKS)
        for stat in STATS:
            check_range(stat.title(), getattr(stats, stat), 0, MAX_RATING)
        for each in HARMS:
            check_range(f"{each.title()} damage", getattr(stats.wounds, each), 0, MAX_AMOUNT)
        check_ratings(stats.skills, 0, MAX_RATING)
        for weapon in stats.weapons:
            if not weapon.skill.strip():
                raise Refusal(f"{checked_name(weapon.name)} needs a skill.")
            actions.check_weapon(weapon)

    def readied(self, member: RankMember) -> RankMember:
        stats = member.stats
        stats = replace(stats, now=replace(stats.now, round=Tally(), drained=stats.now.drained or stats.mana < 0))
        falls = harm.is_out(stats) and member.status != "dead"
        return replace(member, stats=stats, status="knocked-out" if falls else member.status)

    def member_edited(self, move: RankMove, before: RankMember) -> None:
        # A status set by hand stands: it is how the GM records a Consciousness Test or a Death Save.
        stats = move.stats(before.id)
        if (stats.life, stats.mana, stats.max_mana) != (before.stats.life, before.stats.mana, before.stats.max_mana):
            harm.check_mana(move, before.id)
            harm.check_vitals(move, before.id, before.stats)

    def blank(self, *, character: bool) -> RankMember:
        return Member("", "", Stats(30, mana=10, max_mana=10, luck=1) if character else Stats(15))

    def rested(self, member: RankMember) -> RankMember:
        stats = replace(member.stats, wounds=Wounds(), mana=member.stats.max_mana, now=Moment())
        return replace(super().rested(member), stats=stats)

    def with_maximum(self, member: RankMember, meter: int, maximum: int) -> RankMember:
        stats = member.stats
        resized = (
            replace(stats, max_life=maximum, wounds=Wounds()),
            replace(stats, max_mana=maximum, mana=maximum),
            replace(stats, luck=maximum),
        )
        return replace(member, stats=resized[meter])

    def presets(self, state: State, dice: DiceSource) -> Sequence[Preset[Stats]]:
        from gorefest_desktop.games.strike_rank.presets import PRESETS  # not needed to start

        return PRESETS

    def meters(self, member: RankMember) -> tuple[Meter, ...]:
        stats = member.stats
        return (
            Meter("Life", stats.life, stats.max_life),
            Meter("Mana", stats.mana, stats.max_mana),
            Meter("Luck", stats.luck, 0),
        )

    def profile(self, member: RankMember, own: GameState) -> Profile:
        return profile.profile(member.stats)

    def subtitle(self, member: RankMember) -> str:
        return profile.subtitle(member.stats)

    def usual_emblem(self, stats: Stats) -> str:
        """By nature, else by their first weapon. Mana says nothing, since everyone may have some."""
        weapon = next(iter(stats.weapons), None)
        blade = "sword" if weapon and weapon.skill.casefold() == "melee" else "account"
        armed = {"spell": "auto-fix", "bullet": "pistol"}.get(weapon.delivery, blade) if weapon else blade
        return {"supernatural": "ghost", "vampire": "bat"}.get(stats.nature, armed)

    def badges(self, member: RankMember) -> tuple[str, ...]:
        return profile.badges(member.stats)

    def public_badges(self, member: RankMember) -> tuple[str, ...]:
        return self.badges(member)

    def party_summary(self, state: State) -> str:
        return f"{'Cinematic' if state.own.house.cinematic else 'Realistic'} Luck"

    def topics(self, own: GameState) -> Sequence[Topic]:
        return reference.topics(own.house)

    def fill_sample(self, move: RankMove) -> None:
        sample.fill_sample(move)


GAME = StrikeRank()
