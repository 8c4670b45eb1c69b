"""A Strike Rank character or NPC as one row of a roster."""

import re
from typing import Any, get_args

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import MAX_AMOUNT, MAX_POINTS, Rating
from gorefest_desktop.games.rated_cells import rated_skills, ratings_text
from gorefest_desktop.games.strike_rank.state import (
    HARMS,
    MAX_ACTIONS,
    MAX_LOOKS,
    MAX_RATING,
    STATS,
    Delivery,
    Harm,
    Nature,
    Stats,
    Weapon,
    Wounds,
)
from gorefest_desktop.games.strike_rank.tables import SKILLS as KNOWN_SKILLS
from gorefest_desktop.rosters import cells
from gorefest_desktop.rosters.columns import HP, PLAYER, SKILLS, Column, Columns
from gorefest_desktop.rosters.row import Row
from gorefest_desktop.rosters.sides import SIDE, SidedForm, is_character, side_cell
from gorefest_desktop.rosters.write import number_cells, pool_cells
from gorefest_desktop.wording import listed

_NATURES: dict[Nature, str] = {each: each.title() for each in get_args(Nature)}
_HARMS: dict[Harm, str] = {each: each.title() for each in HARMS}
_DELIVERIES: dict[Delivery, str] = {each: each for each in get_args(Delivery)}
_RANGES = {
    "reflexes": (0, MAX_RATING),
    "move": (0, 999),
    "luck": (0, MAX_POINTS),
    "experience": (0, MAX_AMOUNT),
    "attractiveness": (-MAX_LOOKS, MAX_LOOKS),
}
_WEAPON = {
    "harm": f"({'|'.join(HARMS)})",
    "delivery": f"({'|'.join(_DELIVERIES)})",
    "specialised": "(speciali[sz]ed)",
    "skill": cells.NAME_DETAIL,
    "damage": cells.DICE_DETAIL,
}
_EXAMPLE = "Revolver (Firearms, 2d6+1, lethal, bullet)"


class RankRoster(SidedForm[Stats]):
    columns = Columns(
        (
            SIDE,
            PLAYER,
            Column("nature", "Species", "kind"),  # in the game, a character's Nature is a personality
            Column("life", "Life", f"life points, lp, hp, {HP.others}", pool=True),
            Column("mana", "Mana", "mana points, mp", pool=True),
            Column("strength", "Strength", "str"),
            Column("dexterity", "Dexterity", "dex"),
            Column("constitution", "Constitution", "con"),
            Column("intelligence", "Intelligence", "int"),
            Column("perception", "Perception", "per"),
            Column("will", "Will", "willpower, wil"),
            Column("luck", "Luck", "luck points"),
            Column("actions", "Actions"),
            Column("reflexes", "Reflexes", "combat reflexes"),
            Column("move", "Move", "movement"),
            Column("attractiveness", "Attractiveness"),
            Column("experience", "XP", "experience, unspent xp"),
            SKILLS,
            Column("weapons", "Attacks", "attack, weapons, weapon", prose=True),
            Column("specialisations", "Specialisations", "specializations", prose=True),
            Column("quick_learner", "Quick Learner"),
            Column("wounds", "Wounds", prose=True),
        ),
        KNOWN_SKILLS,
    )
    vitals = ("life",)
    scores = STATS
    usual = ("player", "life", "mana", *STATS, "skills", "weapons")
    usual_score = 2

    def read(self, row: Row) -> tuple[Stats, bool]:
        character = is_character(row)
        numbers: dict[str, Any] = {each: row.score(each, 0, MAX_RATING, self.usual_score) for each in STATS}
        numbers |= {each: row.number(each, least, most, 0) for each, (least, most) in _RANGES.items()}
        life, max_life = row.pool("life", 1, lowest=-MAX_AMOUNT)
        mana, max_mana = row.pool("mana", 0, lowest=-MAX_AMOUNT, needed=False)
        stats = Stats(
            max_life,
            skills=rated_skills(row, MAX_RATING, "", KNOWN_SKILLS),
            weapons=row.optional("weapons", _weapons, ()),
            nature=row.optional("nature", lambda text: cells.one_of(text, _NATURES), "human"),
            actions=row.number("actions", 1, MAX_ACTIONS, 1),
            mana=mana,
            max_mana=max_mana,
            quick_learner=row.optional("quick_learner", cells.yes_or_no, False),
            specialisations=row.text("specialisations"),
            player=row.optional("player", str, ""),
            wounds=_wounds(row, max_life - life),
            **numbers,
        )
        return stats, character

    def write(self, stats: Stats, *, character: bool) -> dict[str, str]:
        wounds = (Rating(title, getattr(stats.wounds, harm)) for harm, title in _HARMS.items())
        return {
            **side_cell(character=character),
            "player": stats.player,
            "nature": _NATURES[stats.nature],
            **pool_cells("life", stats.life, stats.max_life),
            **pool_cells("mana", stats.mana, stats.max_mana),
            **number_cells(stats, (*STATS, "actions"), _RANGES),
            "skills": ratings_text(stats.skills),
            "weapons": cells.items_text((each.name, _details(each)) for each in stats.weapons),
            "specialisations": stats.specialisations,
            "quick_learner": "yes" * stats.quick_learner,
            "wounds": ratings_text(each for each in wounds if each.value),
        }

    def data(self, stats: Stats) -> dict[str, Any]:
        return {
            "player": stats.player,
            "life": stats.max_life,
            "mana": stats.max_mana,
            **{each: getattr(stats, each) for each in STATS},
            "skills": {each.name: each.value for each in stats.skills},
        }


def _wounds(row: Row, lost: int) -> Wounds:
    def by_type(text: str) -> Wounds:
        amounts = dict.fromkeys(map(str, HARMS), 0)
        for name, amount in cells.ratings(text, 0, MAX_AMOUNT):
            amounts[cells.one_of(name, _HARMS)] += amount
        if lost and lost != sum(amounts.values()):
            raise Refusal(f"does not come to the {lost} Life that is lost")
        if not lost and (total := sum(amounts.values())):
            raise cells.Partly(Wounds(**amounts), f"takes {total} from their Life")
        return Wounds(**amounts)

    if lost > 0 and not row.filled("wounds"):
        row.warn("current_life" if row.filled("current_life") else "life", f"is read as {lost} lost to lethal damage")
    return row.optional("wounds", by_type, Wounds(lethal=max(0, lost)))


def _weapons(text: str) -> tuple[Weapon, ...]:
    found, guesses = [], []
    for item in cells.items(text):
        said = cells.details(item, _WEAPON, _EXAMPLE, needed=("damage",))
        usual = {"skill": cells.usual_skill(item.name), "harm": "lethal"}
        guesses += [f"{value} for {item.name}" for detail, value in usual.items() if detail not in said]
        said = usual | said
        harm, delivery = cells.one_of(said["harm"], _HARMS), cells.one_of(said.get("delivery", "plain"), _DELIVERIES)
        found.append(Weapon(item.name, said["skill"], said["damage"], harm, delivery, "specialised" in said))
    if guesses:
        raise cells.Partly(tuple(found), f"is read with {listed(guesses, 9)}")
    return tuple(found)


def _details(weapon: Weapon) -> list[str]:
    delivery = "" if weapon.delivery == "plain" else weapon.delivery
    damage = cells.quoted_dice(weapon.damage)
    skill = cells.quoted(weapon.skill)
    if weapon.skill.casefold() in (*HARMS, *_DELIVERIES) or (skill == weapon.skill and re.search(r"\d", skill)):
        skill = f'"{skill}"'
    return [skill, damage, weapon.harm, delivery, "specialised" * weapon.specialised]
