"""Rolling a task or an attack, and the damage after a hit."""

from gorefest_desktop import dice
from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.rolls.called_dice import check_defence, forgo_defence
from gorefest_desktop.dice.notation import parse
from gorefest_desktop.dice.table_dice import app_note, called_or_rolled
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games import acting
from gorefest_desktop.games.strike_rank.rules import harm, ranks, reading, successes
from gorefest_desktop.games.strike_rank.state import (
    Effect,
    Exchange,
    OpenHit,
    Plan,
    RankMember,
    RankMove,
    Test,
    Weapon,
    fresh_wounds,
    set_now,
    set_tally,
)
from gorefest_desktop.games.strike_rank.tables import TABLES, TASKS
from gorefest_desktop.structs import replace, without_keys


def effect_of(plan: Plan) -> Effect:
    return TASKS[plan.task].effect if plan.task in TASKS else ""


def roll(move: RankMove, actor_id: str, plan: Plan, target_id: str = "") -> None:
    waiting.require_settled(move)
    acting.require_alive(move, actor_id)
    state = move.state
    actor = state.members[actor_id]
    move.own = replace(move.own, fresh=without_keys(move.own.fresh, fresh_wounds(move.state)))
    if plan.weapon:
        exchange = _attack(move, actor, plan, plan.weapon, target_id)
    else:
        exchange = _task(move, actor, plan, target_id or actor_id)
    if reading.is_informed(plan):
        set_now(move, actor_id, replace(move.stats(actor_id).now, insight=0))
    move.own = replace(move.own, latest={**move.own.latest, state.focus: exchange})
    if exchange.hit and exchange.weapon:
        waiting.push(move, OpenHit(actor_id, exchange.target, exchange.weapon))
    # A weapon or skill of the GM's own naming could give away a secret, so the players see only the result.
    move.show_roll(actor_id, f"{exchange.test.total}, {reading.summary(exchange)}")
    acting.mark_acted(move, actor)


def _test(
    move: RankMove,
    person: RankMember,
    rating: reading.Sum,
    specialised: bool = False,
    at: str = "",
    *,
    against: bool = False,
) -> Test:
    test = successes.roll_test(move.dice, person.id, rating.title, rating.value, specialised, against=against)
    set_now(move, person.id, replace(move.stats(person.id).now, lucky_roll=False))
    told = f"{person.name}{at}: {rating.title} ({rating}), {successes.account(test)}, {successes.grade(test)}"
    grade = "a botch" if test.botch and not successes.successes(test) else successes.grade(test).partition(",")[0]
    words = f"rolled {test.total} on {rating.title}: {grade}"
    move.say_roll(person.id, test.total, words, told)
    return test


def _task(move: RankMove, actor: RankMember, plan: Plan, patient_id: str) -> Exchange:
    effect, fighting = effect_of(plan), _fighting(move, actor)
    if effect == "aim":
        tally = actor.stats.now.round
        if tally.attacks or tally.botched or tally.aim is not None:
            move.forbid(f"Aiming takes all of a round’s attacks, and {actor.name} no longer has them all.")
    test = _test(move, actor, reading.action_sum(actor.stats, plan), plan.specialised)
    levels, logged = successes.successes(test), len(move.lines)
    if effect == "aim":
        set_tally(move, actor.id, replace(move.stats(actor.id).now.round, aim=levels))
        if fighting:
            ranks.go_last(move, actor)
        move.say(f"{actor.name} shoots last, at +{levels}")
    elif effect == "recall":
        set_now(move, actor.id, replace(move.stats(actor.id).now, insight=levels))
        move.say(f"{actor.name}’s next Research or identification is at +{levels}")
    elif effect == "bandage" and levels:
        harm.bandage(move, [patient_id])
    elif effect == "treat" and levels:
        harm.mend(move, patient_id, {"bashing": levels * TABLES.healed_per_success}, "Medicine")
    return Exchange(test, aftermath="\n".join(line.text for line in move.lines[logged:]))


def _attack(move: RankMove, actor: RankMember, plan: Plan, weapon: Weapon, target_id: str) -> Exchange:
    state = move.state
    target = state.members.get(target_id)
    if target is None:
        raise Refusal("Select whom to attack.")
    check_weapon(weapon)
    tally = actor.stats.now.round
    if reason := ranks.attack_barred(state, actor):
        move.forbid(reason)
    guard = reading.defence_sum(state.own.house, target, plan)
    if guard and weapon.delivery == "spell":
        move.forbid("A spell is resisted by its own save; it cannot usually be dodged or parried.")
    if guard:
        check_defence(move, lambda dice: successes.roll_test(dice, target.id, guard.title, guard.value, against=True))
    test = _test(move, actor, reading.action_sum(actor.stats, plan), plan.specialised, f" at {target.name}")
    levels = successes.successes(test)
    # Defences are saved until they are needed, and an attack with no successes needs none.
    defence = _test(move, target, guard, against=True) if guard and levels else None
    if guard and not levels:
        forgo_defence(move)
    if not _fighting(move, actor):
        set_tally(move, actor.id, replace(move.stats(actor.id).now.round, aim=None))
    else:
        set_tally(move, actor.id, replace(move.stats(actor.id).now.round, attacks=tally.attacks + 1))
        if defence:
            set_tally(
                move, target.id, replace(move.stats(target.id).now.round, defences=target.stats.now.round.defences + 1)
            )
    hit = successes.beats(levels, successes.successes(defence) if defence else 0, state.own.house.ties_hit)
    move.say(f"{actor.name} {'hits' if hit else 'misses'} {target.name}")
    habit = replace(plan, modifier=0, defence_modifier=0, ambush=False)
    aims = acting.aims_after(state.own.aims, actor, target.id, reading.opponent(state, actor, ()))
    move.own = replace(move.own, habits={**state.own.habits, actor.group: habit}, aims=aims)
    return Exchange(test, target.id, defence, weapon, hit)


def _fighting(move: RankMove, person: RankMember) -> bool:
    scene = move.state.scene
    return scene.order.round > 0 and person.group in scene.combatants


def roll_damage(move: RankMove) -> None:
    hit = waiting.take(move, OpenHit)
    attacker = move.member(hit.attacker)
    rolled, _ = called_or_rolled(move.dice, hit.weapon.damage, "the damage")
    luck = TABLES.luck_bonus * attacker.stats.now.lucky_damage
    set_now(move, attacker.id, replace(move.stats(attacker.id).now, lucky_damage=False))
    damage = max(0, rolled.total + luck)
    move.say(f"Damage: {rolled.detail}{f' + Luck {luck}' if luck else ''} = {damage}", "roll")
    with move.crediting(attacker.id):
        tell_aftermath(move, harm.wound(move, hit.target, damage, hit.weapon.harm) + app_note(move.dice))


def tell_aftermath(move: RankMove, aftermath: str) -> None:
    """On the latest roll's card."""
    own, scene = move.own, move.state.focus
    if latest := own.latest.get(scene):
        move.own = replace(own, latest={**own.latest, scene: replace(latest, aftermath=aftermath)})


def forget_latest(move: RankMove) -> None:
    """The card is put away, and Luck can no longer halve a wound."""
    move.own = replace(
        move.own,
        latest=without_keys(move.own.latest, [move.state.focus]),
        fresh=without_keys(move.own.fresh, fresh_wounds(move.state)),
    )


def check_weapon(weapon: Weapon) -> None:
    try:
        parse(weapon.damage)
    except dice.DiceError as error:
        raise Refusal(f"{weapon.name}’s damage: {error}") from None
