"""Gore Fest on paper. Every pool, price and turn is asked of the rule that the tracker uses."""

from itertools import groupby

from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.games.content import Fact, RuleNote, Table, Topic
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.groups import initiative_dice
from gorefest_desktop.games.gorefest.damage import bounty_table
from gorefest_desktop.games.gorefest.damage.damage_rolls import damage_dice
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMember, HouseRules, State
from gorefest_desktop.games.gorefest.model.stats import DAMAGE_KINDS, Loadout, Plan, Powers, Stats
from gorefest_desktop.games.gorefest.model.steps import GameStep
from gorefest_desktop.games.gorefest.model.tables import TABLES, group_row
from gorefest_desktop.games.gorefest.psionics import psionic_actions
from gorefest_desktop.games.gorefest.reference import character_sheets
from gorefest_desktop.games.gorefest.reference.profile import profile
from gorefest_desktop.games.gorefest.reference.rule_tables import catches_text
from gorefest_desktop.games.gorefest.resolution import action_table
from gorefest_desktop.games.gorefest.resolution.action_pool import pool_with
from gorefest_desktop.games.gorefest.resolution.chances import Check, chances
from gorefest_desktop.games.gorefest.resolution.plans import in_effect, is_explosion
from gorefest_desktop.games.paper import Attack, Blank, GroupSheet, Paper, Part, Sheet, attack, sheet_of
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import dice_text, percent, title_of

_BOSS_HP = 30
_GROUP_DICE = "Group dice"


class GorePaper(Paper[Stats, GameState, GameStep]):
    def person(self, state: State, member: GoreMember) -> Sheet:
        turns = tuple(f"d{die}" for _, die in initiative_dice([member]))
        sheet = _sheet(state, member)
        return sheet._replace(turns=turns, subtitle=sheet.subtitle or "Boss" * (member.stats.max_hp >= _BOSS_HP))

    def group(self, state: State, troop: Troop[Stats]) -> GroupSheet:
        # Own turns are told by member id, and a troop that was never stored has none.
        members = [replace(member, id=str(number)) for number, member in enumerate(troop.members)]
        standing = [member for member in members if member.status == "standing"] or members
        turns: dict[str, tuple[str, ...]] = {}
        for owner, die in initiative_dice(standing):
            turns[owner] = (*turns.get(owner, ()), f"d{die}")
        usual = {_lead_dice(state, member, Plan(), 1) for member in members}
        shared = next(iter(usual)) if len(usual) == 1 else ()
        sheets = tuple(_sheet(state, each, shared)._replace(turns=turns.get(each.id, ())) for each in members)
        left = " · ".join(str(TABLES.bounties[kind].reduced_to) for kind in DAMAGE_KINDS)
        prices = f"SP for {' · '.join(DAMAGE_KINDS)} damage. Reducing leaves {left} at most."
        table = _shrinking(state, members, len(turns[""]) - group_row(len(standing)).initiative_rolls, bool(shared))
        key = "On an own turn a member rolls alone. If everyone left has one, they become one group turn."
        return GroupSheet(sheets, turns[""], table, key if len(turns) > 1 else "", prices)

    def how_to_roll(self, state: State, first_topic: Topic) -> Part:
        return character_sheets.how_to_roll(state.own.house)

    def without_secrets(self, stats: Stats) -> Stats:
        return replace(stats, weak_spot="")

    def blanks(self, state: State, usual: GoreMember) -> list[Blank[Stats]]:
        members = [Member("", "", stats) for stats in character_sheets.one_of_each_class()]
        return [character_sheets.left_blank(each, self.person(state, each)) for each in members]


def _sheet(state: State, person: GoreMember, group_skill: tuple[int, ...] | None = None) -> Sheet:
    """`group_skill` is None for someone alone, and empty in a group whose skills differ."""
    stats = person.stats
    attacks = tuple(_attack(state, person, plan, group_skill) for plan in _plans(stats))
    if transformation.is_mask(person) and stats.form is None:
        attacks += _masked_attacks(state, person, group_skill)
    sheet = sheet_of(profile(person, state.own), attacks)
    bounties, *tables = sheet.tables
    rules = [rule for rule in sheet.rules if not (rule.kind == "role" and rule.text == stats.read_aloud)]
    if stats.weak_spot:  # the window shortens its name
        spot = f": {stats.weak_spot}"
        title = TABLES.abilities["weak-spot"].title + spot
        rules = [rule._replace(title=title) if rule.title.endswith(spot) else rule for rule in rules]
    if group_skill is not None:  # the powers themselves are named
        slots = TABLES.abilities["extra-normal-powers"].title
        rules = [rule for rule in rules if not rule.title.startswith(slots)]
    boss = bool(stats.want or stats.tactic or stats.read_aloud) or stats.max_hp >= _BOSS_HP
    if stats.pays is not None:
        habit = "Pays a bounty rather than fall." if stats.pays else "Pays no bounty unless you say so."
        rules.append(RuleNote("Bounties", "", habit, "role"))
    prices = [bounty_table.prices(Member("", "", stats), kind) for kind in DAMAGE_KINDS]
    sheet = sheet._replace(
        rules=tuple(rules),
        tables=tuple(map(_on_its_side, tables)),
        when_hit=bounties,
        prices=tuple(
            Fact(label, " · ".join("–" if price is None else str(price) for price in column))
            for label, column in zip(("Reduce", "Negate"), zip(*prices, strict=True), strict=True)
        ),
        read_aloud=stats.read_aloud,
        boss=boss or bool(stats.character),
    )
    return character_sheets.completed(state, person, sheet)


def _on_its_side(table: Table) -> Table:
    header, *rows = zip(table.header, *table.rows, strict=True)
    return table._replace(header=header, rows=tuple(rows))


def _plans(stats: Stats) -> list[Plan]:
    """Their kept attacks, or the one that the Action panel starts from. Energy Projection is always to hand."""
    plans = list(stats.attacks or (Plan("Attack"),))
    if traits.powers_of(stats).energy and all(plan.force != "energy" for plan in plans):
        plans.append(Plan("Energy shot", force="energy"))
    return plans


def _masked_attacks(state: State, person: GoreMember, group_skill: tuple[int, ...] | None) -> tuple[Attack, ...]:
    """What changes with the mask on, and then with each loadout."""
    known = {_attack(state, person, plan, group_skill) for plan in _plans(person.stats)}
    found = []
    for form in (Loadout("masked", Powers()), *person.stats.loadouts):
        masked = replace(person, stats=replace(person.stats, form=form.powers))
        for each in (_attack(state, masked, plan, group_skill) for plan in _plans(masked.stats)):
            if each not in known:
                known.add(each)
                found.append(each._replace(name=f"{each.name}, {form.name}"))
    return tuple(found)


def _lead_dice(state: State, person: GoreMember, plan: Plan, action_dice: int) -> tuple[int, ...]:
    """The part of a pool that grows with the group."""
    bare = replace(plan, abilities=(), extra=())
    return tuple(die.sides for die in pool_with(state, person, bare, action_dice))


def _attack(state: State, person: GoreMember, plan: Plan, group_skill: tuple[int, ...] | None) -> Attack:
    house, plan = state.own.house, in_effect(person.stats, plan)
    pool = pool_with(state, person, plan, 1)
    words = [f"{label} {dice_text(die.sides for die in run)}" for label, run in groupby(pool, lambda die: die.label)]
    if group_skill is not None and len(pool_with(state, person, plan, 2)) > len(pool):
        if _lead_dice(state, person, plan, 1) == group_skill:
            words[0] = _GROUP_DICE
        else:
            words[0] += f" (+d{pool[0].sides} for each group die after the first)"
    hits = ""
    if group_skill is None and pool and not plan.resistance:
        check = Check.of(person, plan, tuple(die.sides for die in pool), ())
        hits = percent(float(chances(house, check).at_least(100 if check.simple else house.hit_threshold)))
    price = psionic_actions.price(person, plan, action_table.column_of(person, plan))
    return attack(
        plan.name,
        pool=" + ".join(words) or "No dice",
        against=_against(person, plan),
        damage=_damage(house, plan),
        targets=plan.kind == "attack" and (catches_text(plan.blast) if is_explosion(plan) else plan.targets),
        price=price and f"{price} SP",
        hits=hits,
    )


def _against(person: GoreMember, plan: Plan) -> str:
    column = action_table.column_of(person, plan)
    if action_table.is_simple(plan):
        return f"{action_table.simple_target(column)} or more"
    reach = plan.range and f"{TABLES.ranges.get(plan.range, title_of(plan.range))} range"
    cover = plan.cover and f"{TABLES.covers.get(plan.cover, title_of(plan.cover))} cover"
    resisted = plan.resistance and f"resisted by {plan.resistance.title()}"
    if resisted and not (plan.difficulty or reach or cover):
        return resisted[0].upper() + resisted[1:]
    return ", ".join(filter(None, (title_of(column), reach, cover, resisted)))


def _damage(house: HouseRules, plan: Plan) -> str:
    if plan.kind != "attack":
        return f"None: a {plan.kind} action"
    if is_explosion(plan):
        rings = " / ".join(f"{ring.roll} to {ring.feet} ft" for ring in TABLES.explosions[plan.blast])
        return f"{title_of(plan.blast)} explosion: {rings}"
    return f"{plan.damage.capitalize()} {damage_dice(house, plan.damage)}"


def _shrinking(state: State, members: list[GoreMember], more_turns: int, one_skill: bool) -> Table:
    """A group's dice and turns at each size that it can shrink to."""
    columns, most = [], len(members)
    for row in reversed(TABLES.groups):
        if row.least <= most:
            dice = dice_text(_lead_dice(state, members[0], Plan(), row.action_dice)) if one_skill else ""
            size = f"{row.least}–{most}" if most > row.least else str(most)
            columns.append((size, dice or str(row.action_dice), str(row.initiative_rolls + more_turns)))
            most = row.least - 1
    header, *rows = zip(("Standing", _GROUP_DICE, "Turns"), *columns, strict=True)
    return Table("", header, tuple(rows))
