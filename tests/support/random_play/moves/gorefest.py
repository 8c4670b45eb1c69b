"""Gore Fest's actions, and people with every class and ability."""

from functools import partial
from typing import get_args

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.staging import casting
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.actions import kept_attacks, rolling, spending_awards, the_line
from gorefest_desktop.games.gorefest.characters import (
    award_dice,
    creation,
    game_session,
    learning,
    quirks,
    sheet,
)
from gorefest_desktop.games.gorefest.core import phases, traits
from gorefest_desktop.games.gorefest.damage import bounties, direct_damage, healing
from gorefest_desktop.games.gorefest.encounters import astral_natives, preparing
from gorefest_desktop.games.gorefest.encounters.special_abilities import roll_abilities
from gorefest_desktop.games.gorefest.encounters.table import Party
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.character import Character, ClassId, Cybernetic
from gorefest_desktop.games.gorefest.model.psyche import PSIONIC_POWERS, TALENTS, Psyche
from gorefest_desktop.games.gorefest.model.stats import BLAST_SIZES, COLUMNS, DAMAGE_KINDS, Plan, Powers, Skill, Stats
from gorefest_desktop.games.gorefest.model.steps import Damage, Evasion, OpenRoll
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.psionics import astral_foes, astral_plane, development, psionic_rules
from gorefest_desktop.games.gorefest.resolution import fumbles, open_rolls
from gorefest_desktop.games.gorefest.stunts import (
    command_underlings,
    ghosting,
    hunch,
    immediate_action,
    spends,
    stunt_shark,
)
from gorefest_desktop.structs import replace
from tests.support.random_play.moves import story
from tests.support.random_play.moves.shared import copies
from tests.support.random_play.table import Row

_CLASSES = (*get_args(ClassId), "mask", "mask", "kingpin", "expert")  # those whose rules meet the most others


def _psyche(t):
    levels = {power: t.of(0, 0, 1, 2, 3) for power in PSIONIC_POWERS if t.chance(0.7)}
    return Psyche(t.of(4, 8, 10, 12), t.pick(TALENTS), awareness_dice=t.of(0, 2), **levels)


def newcomer(t):
    parts = (Cybernetic("medical-nanobots", 6), Cybernetic("nervous-system", 4)) * t.chance(0.3)
    character = Character(
        t.pick(_CLASSES), t.of("Ann", "Bo"), on_job=t.chance(), awards=t.of((), (8,), (10, 12)), cybernetics=parts
    )
    hp, sp = t.number(4, 30), t.number(2, 16)
    stats = Stats(hp, hp, sp, sp, t.of(6, 12), t.of(4, 6), skills=traits.class_skills(character), character=character)
    return Member("", "", replace(stats, psyche=_psyche(t) if t.chance(0.4) else None))


def troop(t):
    hp, sp = t.number(3, 25), t.of(0, 2, 6, 12, 24)
    abilities = roll_abilities(RandomDice(t.number(0, 10**9)), t.number(0, 3), (), fixed=True)
    stats = Stats(hp, hp, sp, sp, speed=t.of(4, 6), skills=(Skill("Skill", (t.of(10, 20),)),), abilities=abilities)
    powers = _powers(t) if any(each.id == "extra-normal-powers" for each in abilities) else Powers()
    return copies(
        t, Member("", "", replace(stats, powers=powers, npc_class=t.pick(_CLASSES) if t.chance(0.3) else None))
    )


def edited(t, stats):
    if stats.character and t.chance(0.3):
        return creation.reclassed(stats, replace(stats.character, class_id=t.pick(_CLASSES)))
    if stats.character and t.chance(0.2):
        return quirks.roll_another(RandomDice(t.number(0, 10**9)), stats)
    field = t.of("hp", "sp", "max_hp", "max_sp")
    return replace(stats, **{field: t.number(field == "max_hp", 20)})


def _powers(t):
    return Powers(**{t.of("strength", "speed", "durability", "agility", "energy"): t.number(1, 3) for _ in range(2)})


def _with(t, ability):
    return t.who(lambda each: traits.ability(each.stats, ability))


def _psychic(t):
    return t.who(lambda each: each.stats.psyche and not each.stats.astral)


def _plan(t, actor):
    if t.chance(0.3):
        return kept_attacks.usual_plan(t.state, t.state.members[actor])
    powers = traits.powers_of(t.stats(actor))
    return Plan(
        kind=t.of(*["attack"] * 6, "complex", "dangerous", "simple", "cool"),
        force=t.pick(("body", *(each for each in ("strength", "energy") if getattr(powers, each)))),
        extra=t.of((), (), (20,)),
        difficulty=t.of("easy", "routine", "challenging", t.pick(COLUMNS)),
        resistance=t.of(None, None, None, "agility", "skill"),
        damage=t.pick(DAMAGE_KINDS),
        blast=t.of("small", t.pick(BLAST_SIZES)),
        targets=t.of(1, 1, 2, 3),
    )


def _declared(t):
    actor = t.actor()
    return actor, _plan(t, actor), [t.target(actor)]


def _psionic(t):
    actor = _psychic(t)
    power = psionic_rules.power_plan(
        t.pick(psionic_rules.ROLLED_POWERS), t.pick(COLUMNS[:4]), t.of(None, *DAMAGE_KINDS)
    )
    psyche = t.stats(actor).psyche
    ascent = astral_plane.ascent_plan(t.state.own.house, psyche)
    return actor, t.of(power, power, ascent, psionic_rules.talent_plan(psyche.talent or TALENTS[0])), [t.target(actor)]


def _line(t):
    """Mostly what the step in hand could use."""

    def numbers(count, most):
        return " ".join(str(t.number(1, most)) for _ in range(count))

    match waiting.top(t.state):
        case None:
            more = t.of("", "", "", f" vs {t.number(1, 6)}", " x2", f" f{t.number(1, 8)}")
            return numbers(t.of(1, 1, 2), t.of(6, 10)) + more, the_line.Declared(*_declared(t))
        case OpenRoll(due=due) if due:
            return numbers(len(due), 4), None
        case Damage(hits=hits):
            return t.of(numbers(1, 20), numbers(len(hits), 20), "2d6"), None
        case Evasion():
            return numbers(1, 6), None
    return numbers(1, 20), None


def option_with_a_line(move, call):
    call(move)


def _option_with_a_line(t):
    text, declared = _line(t)
    staged = the_line.foresee(t.game, t.state, text, declared).state
    option = t.pick(each for each in the_line.options(t.state, staged, ()) if not each.default)
    call = the_line.with_option(t.state, staged, option, text, declared)
    t.require(call)
    return (call,)


def _held_die(t):
    holder = t.who(lambda each: each.stats.character and each.stats.character.awards)
    return holder, t.pick(t.stats(holder).character.awards)


def _passing(t):
    giver, die = _held_die(t)
    return giver, t.character(), die


def _damage(t):
    targets = t.some()
    attacker = direct_damage.likely_attacker(t.state, targets)
    return targets, t.pick(DAMAGE_KINDS), t.of((), t.amounts(20)), t.pick(BLAST_SIZES), t.number(0, 2), attacker


def _underlings(t):
    t.room()
    return _with(t, "command-underlings"), t.pick(TABLES.underlings), t.of(1, 1, 2)


def _attendance(t):
    here = (each.id for each in game_session.living_characters(t.state) if t.chance(0.9))
    return ({each: game_session.usual_provisions(t.state.own.night, each) for each in here},)


def _farewell(t):
    earned, students = game_session.close_calls(t.state), game_session.psionic_students(t.state)
    return t.character(), [each.id for each in earned], [each.id for each in students]


def _nanobots(t):
    member = t.who(lambda each: each.stats.character and each.stats.character.cybernetics)
    return member, t.pick(range(len(t.stats(member).character.cybernetics)))


def _training(t):
    member = t.who(learning.learned_skills)
    return member, t.pick(learning.learned_skills(t.state.members[member])).name


def _prepared(t):
    encounter = t.pick(t.state.prepared)
    return encounter, t.pick(encounter.troops)


def _locked_member(t):
    _, chosen = _prepared(t)
    return chosen, t.pick(chosen.members).id


def _rolled_character(t):
    t.require(len(t.state.party) < 5)
    return ()


def _small(t, *arguments):
    t.room()
    return arguments


ROWS = (
    Row(14, rolling.open_roll, _declared, acts=True),
    Row(4, rolling.open_roll, _psionic, acts=True),
    Row(9, the_line.enter, _line),
    Row(4, the_line.stage, _line),
    Row(3, option_with_a_line, _option_with_a_line),
    Row(1, open_rolls.set_face, lambda t: (0, t.number(1, 4))),
    Row(0.5, open_rolls.retake_first_die),
    Row(1, spending_awards.spend_award, _held_die),
    Row(1, fumbles.reload, lambda t: (t.who(lambda each: each.conditions),), acts=True),
    Row(0.2, kept_attacks.keep_attack, lambda t: (t.group(), Plan("Axe", targets=2))),
    Row(0.2, kept_attacks.forget_attack, lambda t: (t.group(), "Axe")),
    Row(3, direct_damage.deal_damage, _damage),
    Row(0.3, bounties.set_paying, lambda t: (t.group(), t.chance())),
    Row(1, healing.heal, lambda t: (t.some(), t.of(None, *TABLES.healing))),
    Row(0.7, healing.heal_by, lambda t: (t.some(), t.amounts())),
    Row(3, immediate_action.cut_in, lambda t: (t.one(),), acts=True),
    Row(0.8, ghosting.ghost, lambda t: (_with(t, "ghosting"),), acts=True),
    Row(0.6, hunch.ask_hunch, lambda t: (_with(t, "hunch"),), acts=True),
    Row(1, command_underlings.call_underlings, _underlings, acts=True),
    Row(0.5, casting.dismiss_followers, everywhere=True),
    Row(0.8, stunt_shark.lend, lambda t: (_with(t, "stunt-shark"), t.one(), t.number(1, 3)), acts=True),
    Row(0.5, partial(stunt_shark.call_debt, paid=True), lambda t: (t.pick(t.state.own.debts),)),
    Row(0.2, partial(stunt_shark.call_debt, paid=False), lambda t: (t.pick(t.state.own.debts),)),
    Row(0.3, stunt_shark.forgive_debt, lambda t: (t.pick(t.state.own.debts),)),
    Row(3, spends.adjust_sp_by, lambda t: (t.some(), t.amounts(6), t.of(1, 1, -1))),
    Row(3, transformation.transform, lambda t: (_with(t, "henshin"), _powers(t)), acts=True),
    Row(0.4, transformation.unmask, lambda t: (t.who(lambda each: each.stats.form),)),
    Row(0.2, transformation.keep_loadout, lambda t: (_with(t, "henshin"), "Blur", _powers(t))),
    Row(0.4, transformation.forget_loadout, lambda t: (t.who(lambda each: each.stats.loadouts), "Blur")),
    Row(0.8, phases.set_phase, lambda t: (t.pick(phases.PHASES),)),
    Row(0.5, astral_foes.send_up, lambda t: (t.one(),)),
    Row(0.15, astral_natives.conjure, lambda t: _small(t, "boss")),
    Row(1, astral_plane.cut_across),
    Row(0.8, astral_plane.return_to_body, lambda t: (t.who(lambda each: each.stats.body),), acts=True),
    Row(0.1, astral_plane.set_notes, lambda t: (t.fresh_name(),)),
    Row(0.2, development.awaken, lambda t: (t.character(),)),
    Row(0.2, development.set_psyche, lambda t: (t.character(), t.of(None, _psyche(t)))),
    Row(0.8, development.improve, lambda t: (_psychic(t),)),
    Row(1, development.buy_level, lambda t: (_psychic(t), t.of(*PSIONIC_POWERS, "body_development"), "agility")),
    Row(1.5, award_dice.give, lambda t: ([t.character()], t.of(8, 10, 12, 20))),
    Row(0.4, award_dice.pass_on, _passing),
    Row(0.3, award_dice.cross_off, _held_die),
    Row(0.3, award_dice.take_back, _held_die),
    Row(0.5, game_session.start_night, _attendance, everywhere=True),
    Row(0.3, game_session.end_night, _farewell, everywhere=True),
    Row(0.3, creation.add_rolled_character, _rolled_character),
    Row(0.4, sheet.toggle_job, lambda t: ([t.character()],)),
    Row(0.3, sheet.take_job, lambda t: (t.character(), "The Ledger")),
    Row(0.6, sheet.use_nanobots, _nanobots, acts=True),
    Row(0.5, sheet.recharge_nanobots, lambda t: (_nanobots(t)[0],)),
    Row(1, learning.learn_skill, lambda t: (t.character(), "Sailing")),
    Row(1, learning.improvement_roll, _training),
    *story.GORE_FEST_ROWS,
    Row(0.3, preparing.prepare_troop, lambda t: (t.of("mob", "squad", "boss"), Party(2, t.number(5, 80)), 2)),
    Row(0.4, preparing.reroll, _prepared),
    Row(0.3, preparing.toggle_part, lambda t: (_prepared(t)[1], "hp")),
    Row(0.3, preparing.toggle_ability, lambda t: (_prepared(t)[1], "ghosting")),
    Row(0.3, preparing.toggle_member, _locked_member),
)
