"""Gore Fest as the shared code sees it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from gorefest_desktop.campaign.options import Call, Option
from gorefest_desktop.campaign.records.events import Event
from gorefest_desktop.campaign.session_state import Section
from gorefest_desktop.campaign.state import Combatant, Member
from gorefest_desktop.dice.source import DiceSource
from gorefest_desktop.errors import Shortfall
from gorefest_desktop.games.content import Meter, Preset, Profile, Setting, Topic
from gorefest_desktop.games.game import Game
from gorefest_desktop.games.gorefest.actions import action_preview, kept_attacks, options
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.characters import award_dice, sheet
from gorefest_desktop.games.gorefest.core import consequences, groups, leaving, phases, vitals
from gorefest_desktop.games.gorefest.core.editing import after_edit
from gorefest_desktop.games.gorefest.core.forms import end_form, in_form, with_powers_applied
from gorefest_desktop.games.gorefest.core.integrity import GoreIntegrity
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.core.validation import check_person
from gorefest_desktop.games.gorefest.damage import needless_death
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.state import (
    GameState,
    GoreMember,
    GoreMove,
    GoreOption,
    State,
    set_latest_roll,
)
from gorefest_desktop.games.gorefest.model.stats import Skill, Stats
from gorefest_desktop.games.gorefest.model.steps import GameStep
from gorefest_desktop.games.gorefest.model.tables import PRICES, TABLES
from gorefest_desktop.games.gorefest.psionics import astral_foes, astral_plane
from gorefest_desktop.games.gorefest.reference import profile
from gorefest_desktop.games.gorefest.stunts import spends, stunt_shark
from gorefest_desktop.structs import replace, without_keys
from gorefest_desktop.turns.order import Turn
from gorefest_desktop.wording import dice_text

if TYPE_CHECKING:
    from gorefest_desktop.campaign.undo.corrections import Corrector
    from gorefest_desktop.games.checks import Checks
    from gorefest_desktop.games.paper import Paper
    from gorefest_desktop.rosters.form import RosterForm

SETTINGS = (
    Setting("lethal_die", "Lethal damage", ((20, "d20"), (12, "d12"))),
    Setting("fumble_on_any_die", "A fumble is", ((True, "a 1 on any die"), (False, "a result of 1"))),
    Setting(
        "footing_until", "Loss of Footing lasts until", (("own-turn", "their next turn"), ("turn", "any next turn"))
    ),
    Setting("attacks_backfire", "A coloured cell on an attack", ((False, "is offered"), (True, "hurts the attacker"))),
    Setting("hit_threshold", "Least percentage that hits", minimum=1, maximum=200),
    Setting("double_damage", "200% with nobody else to hit", ((True, "two damage rolls"), (False, "one"))),
    Setting("rerolls", "Re-rolls", ((False, "off"), (True, f"{PRICES.reroll} SP"))),
    Setting("reroll_initiative", "Initiative", ((False, "stands"), (True, "is re-rolled each round"))),
    Setting("more_heavies", "Six SP of Heavies", ((False, "3d6, as printed"), (True, "4d6"))),
    Setting("awards_lapse", "Unspent award dice", ((True, "lapse"), (False, "carry over"))),
    Setting("free_ascent", "Ascending to the Astral Plane", ((False, "costs SP"), (True, "is free"))),
    Setting("cyberpunk", "The Cyberpunk rule", ((False, "off"), (True, "on"))),
)


def _masked_name(person: GoreMember) -> tuple[str, ...]:
    character = person.stats.character
    return (character.masked_name or "Masked",) if character and person.stats.form is not None else ()


class GoreFest(Game[Stats, GameState, GameStep]):
    id = "gorefest"
    title = "Gore Fest"
    stats_type = Stats
    own_type = GameState
    campaign_type = State
    settings = SETTINGS
    sample_name = "Cold Cuts (sample)"
    ability_dice = MappingProxyType({"Agility": "Agi", "Speed": "Spd", "Perception": "Per", "Cool": "Cool"})
    simultaneous = True
    transformation_cry = "Henshin!"

    def roll_turns(self, move: GoreMove, combatant: Combatant, typed: Sequence[int]) -> list[Turn]:
        return groups.roll_turns(move, combatant, typed)

    def initiative_hint(self, state: State, combatant: Combatant) -> str:
        return dice_text(die for _, die in groups.initiative_dice(state.standing(combatant.id)))

    def rerolls_each_round(self, state: State) -> bool:
        return state.own.house.reroll_initiative

    def drop(self, move: GoreMove, member_id: str) -> None:
        vitals.lose_hp(move, member_id, move.stats(member_id).hp)

    def check_member(self, member: GoreMember) -> None:
        check_person(member)

    def readied(self, member: GoreMember) -> GoreMember:
        stats = with_powers_applied(member.stats)
        return replace(member, stats=stats, status=member.status if stats.hp else "dead")

    def enlisted(self, move: GoreMove, combatant_id: str) -> None:
        astral_foes.acclimatise(move, combatant_id)

    def member_edited(self, move: GoreMove, before: GoreMember) -> None:
        after_edit(move, before)

    def member_leaving(self, move: GoreMove, member_ids: Collection[str]) -> None:
        for person in list(move.state.members.values()):
            if person.stats.body in member_ids:
                move.say(f"{person.name} fades from the Astral Plane")
                astral_plane.remove_double(move, person)
            elif person.id in member_ids and person.stats.body:
                body = move.member(person.stats.body)
                if body.status == "helpless":
                    move.set_status(body.id, "standing")
            elif person.id in member_ids and person.id in move.state.cast:  # no scene's end would reach them off stage
                end_form(move, person.id, "they left the scene")
                if person.status == "knocked-out":
                    vitals.come_round(move, person.id)
        leaving.forget(move, member_ids, for_good=True)
        state = move.state
        groups_gone = {state.members[member_id].group for member_id in member_ids}
        move.own = replace(
            move.own,
            spends=(),
            latest=leaving.last_rolls_without(state, member_ids),
            form_scenes=without_keys(state.own.form_scenes, member_ids),
            absence_scenes=without_keys(state.own.absence_scenes, member_ids),
            habits={group: habit for group, habit in state.own.habits.items() if group not in groups_gone},
            debts=tuple(d for d in state.own.debts if d.debtor not in member_ids and d.expert not in member_ids),
        )

    def fight_begins(self, move: GoreMove) -> None:
        if move.state.scene.kind != phases.ASTRAL:
            phases.set_phase(move, "action")
        phases.regain_footing(move)

    def joined(self, move: GoreMove, member_id: str) -> None:
        from gorefest_desktop.games.gorefest.characters import game_session  # not needed to start

        game_session.welcome(move, member_id)

    def has_acted(self, state: State) -> bool:
        turn = state.scene.order.current_turn
        return turn is not None and groups.has_acted(state, turn.owner)

    def remedies(self, state: State, refusal: Shortfall) -> Sequence[GoreOption]:
        return [
            Option(
                OptionId.COVER,
                f"{expert.name} lends {refusal.amount} SP",
                Call(stunt_shark.lend, expert.id, refusal.member, refusal.amount),
            )
            for expert in stunt_shark.able_to_lend(state, refusal.member, refusal.amount)
        ]

    def round_begins(self, move: GoreMove) -> None:
        groups.recount_turns(move)

    def turn_begins(self, move: GoreMove) -> None:
        groups.give_action(move)

    def turn_ending(self, move: GoreMove) -> None:
        spends.close_spends(move)
        set_latest_roll(move, None)

    def steps_changed(self, move: GoreMove) -> None:
        spends.close_spends(move)  # they could no longer be taken back cleanly

    def corrector(self) -> "Corrector[Stats, GameState, GameStep]":
        from gorefest_desktop.games.gorefest.correcting import GoreCorrector  # not needed to start

        return GoreCorrector()

    def integrity(self) -> GoreIntegrity:
        return GoreIntegrity()

    def paper(self) -> "Paper[Stats, GameState, GameStep]":
        from gorefest_desktop.games.gorefest.reference.paper import GorePaper  # not needed to start

        return GorePaper()

    def roster(self) -> "RosterForm[Stats]":
        from gorefest_desktop.games.gorefest.rosters.form import GoreRoster  # not needed to start

        return GoreRoster(self.check_member)

    def checks(self) -> "Checks[Stats, GameState, GameStep]":
        from gorefest_desktop.games.gorefest.actions.asked_checks import GoreChecks  # not needed to start

        return GoreChecks()

    def options(self, state: State, selection: Sequence[str] = ()) -> Sequence[GoreOption]:
        return options.all_options(state, selection)

    def warning(self, state: State, action: Callable[[GoreMove], object]) -> str:
        return consequences.warning(self, state, action, needless_death.able_to_live(state))

    def scene_ending(self, move: GoreMove) -> None:
        set_latest_roll(move, None)
        phases.close_scene(move)
        kept_attacks.forget_changes(move)
        if move.state.scene.kind == phases.ASTRAL:
            astral_plane.close_plane(move)

    def blank(self, *, character: bool) -> GoreMember:
        if character:
            veteran = Character("veteran")
            return Member("", "", Stats(30, 30, 8, 8, 8, 6, 10, 4, class_skills(veteran), character=veteran))
        return Member("", "", Stats(7, 7, 0, 0, skills=(Skill("Skill", (8,)),)))

    def presets(self, state: State, dice: DiceSource) -> Sequence[Preset[Stats]]:
        from gorefest_desktop.games.gorefest.encounters.presets import presets  # not needed to start

        return presets(state, dice)

    def meters(self, member: GoreMember) -> tuple[Meter, ...]:
        stats = member.stats
        return Meter("HP", stats.hp, stats.max_hp), Meter("SP", stats.sp, stats.max_sp)

    def profile(self, member: GoreMember, own: GameState) -> Profile:
        return profile.profile(member, own)

    def acting_member(self, state: State) -> GoreMember | None:
        return groups.acting_member(state)

    def rested(self, member: GoreMember) -> GoreMember:
        stats = in_form(member.stats, None)
        return replace(super().rested(member), stats=replace(stats, hp=stats.max_hp, sp=stats.max_sp, body=""))

    def with_maximum(self, member: GoreMember, meter: int, maximum: int) -> GoreMember:
        stats = (
            replace(member.stats, sp=maximum, max_sp=maximum)
            if meter
            else replace(member.stats, hp=maximum, max_hp=maximum)
        )
        return replace(member, stats=stats)

    def targets(self, state: State, selection: Sequence[str]) -> Collection[str]:
        return action_preview.threatened(state, selection)

    def values(self, member: GoreMember) -> Mapping[str, str]:
        character = member.stats.character
        if character is None:
            return super().values(member)
        form = "on" if member.stats.form is not None else "off"
        return {**super().values(member), "dice": dice_text(sorted(character.awards)) or "none", "mask": form}

    def recap_sections(self, state: State) -> Sequence[Section]:
        debts = tuple(stunt_shark.debt_text(state, debt) for debt in state.own.debts)
        return Section("Gains", state.own.night.gains), Section("Debts", debts)

    def prize(self, award: Event) -> str:
        return f"a d{award.amount}" if award.how == award_dice.TALLIED else ""

    def roll_words(self, state: State, roll: Event) -> str:
        from gorefest_desktop.games.gorefest.resolution.roll_words import roll_words  # not needed to start

        return super().roll_words(state, roll) or roll_words(state.own.house, roll)

    def real_id(self, member: GoreMember) -> str:
        return member.stats.body or member.id

    def in_action(self, state: State) -> bool:
        return phases.phase_of(state) == "action"

    def leaving_table(self, move: GoreMove, member_id: str) -> None:
        if double := vitals.astral_body(move.state, member_id):
            move.say(f"{move.member(member_id).name} returns to the body")
            astral_plane.remove_double(move, double)

    def subtitle(self, member: GoreMember) -> str:
        return sheet.subtitle(member.stats)

    def usual_emblem(self, stats: Stats) -> str:
        if stats.class_id:
            return TABLES.classes[stats.class_id].emblem
        return "ghost" if stats.astral else "knife-military"

    def double(self, state: State, member: GoreMember) -> GoreMember | None:
        found = vitals.astral_body(state, member.id) if member.status in ("helpless", "knocked-out") else None
        return found if found and found.status != "dead" else None

    def topics(self, own: GameState) -> Sequence[Topic]:
        from gorefest_desktop.games.gorefest.reference import contents  # not needed to start

        return contents.topics(own)

    def badges(self, member: GoreMember) -> tuple[str, ...]:
        character = member.stats.character
        return (*_masked_name(member), *((character.job or "on the job",) if character and character.on_job else ()))

    def public_badges(self, member: GoreMember) -> tuple[str, ...]:
        awards = member.stats.character.awards if member.stats.character else ()
        return (*_masked_name(member), *filter(None, dice_text(sorted(awards)).split(" + ")))

    def masked_name(self, member: GoreMember) -> str:
        character = member.stats.character
        return character.masked_name if character and member.stats.form is not None else ""

    def body_of(self, member: GoreMember) -> str:
        return member.stats.body

    def party_summary(self, state: State) -> str:
        alive = [person.stats for person in state.characters(present_only=True) if person.status != "dead"]
        return f"{sum(stats.sp for stats in alive)} of {sum(stats.max_sp for stats in alive)} SP"

    def fill_sample(self, move: GoreMove) -> None:
        from gorefest_desktop.games.gorefest import sample  # most starts need none

        sample.fill_sample(move)


GAME = GoreFest()
