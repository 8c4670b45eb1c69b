"""Reference topics for award dice, game sessions and training."""

from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.gorefest.characters.tables import NEVER_EASY, RULES, Provision
from gorefest_desktop.games.gorefest.core.training_table import FIRST_DIE, NEXT_DIE, least_success
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.wording import dice_text


def topics(house: HouseRules) -> list[Topic]:
    awards = tuple((f"d{each.die}", str(each.limit or "any"), each.earned_by) for each in RULES.awards)
    provisions = tuple((each.title, _dice_range(each)) for each in RULES.provisions.values())
    training = tuple((f"d{die}", f"{least_success(die)}–{die}", f"d{better}") for die, better in NEXT_DIE.items())
    return [
        Topic(
            "Award dice",
            "Hand them out for whatever entertains the table. Anyone’s die may join anyone’s pool, even after the "
            "roll, and is then gone. Players may pass them around freely. A Punk gets two of each but the d20; the "
            "extra copy does not count toward the limits.",
            (Table("Award dice", ("Die", "A night", "For"), awards),),
            on_screen=True,
        ),
        Topic(
            "Provisioning awards",
            "Optional thanks for making the evening happen. They do not count toward the limits. The MVP is chosen "
            "by a vote at the end of a session, in which the GM votes but cannot win. A guest star is an occasional "
            "player.",
            (Table("Provisioning", ("For", "Dice"), provisions),),
        ),
        Topic(
            "Game sessions",
            "At the start, SP refill, nanobots recharge and cybernetic nerves roll their extra SP. HP and debts carry "
            f"over, and unspent award dice {'lapse' if house.awards_lapse else 'do too'}.\n"
            f"At the end, a survivor with under {RULES.close_call_below} HP may be given {RULES.close_call_hp} more "
            "maximum HP, and whoever succeeded at something psionic makes an improvement roll.",
        ),
        Topic(
            "New skills and improvement rolls",
            f"A narrow skill, such as lock-picking, is taken up out of scene at d{FIRST_DIE}. Grant an improvement "
            "roll after a good use of it or a spell of practice: the skill’s own die must show a top-two face.",
            (Table("Training", ("Skill die", "Needs", "Becomes"), training),),
        ),
        Topic(
            "Montages",
            "Outside action scenes, put on a song and go round the table for quick, wordless images that risk "
            "nothing. No dice are rolled, and each image may earn a d8, d10 or d12. In a training montage every "
            "image is about one skill, and earns an improvement roll for it.",
        ),
        Topic(
            NEVER_EASY,
            "An honour voted by the GM and most of the players. Its holder rolls Easy actions as Routine, and "
            "Impossible ones as Very Hard.",
        ),
    ]


def _dice_range(provision: Provision) -> str:
    least = dice_text(provision.dice)
    return f"{least} to {dice_text(provision.dice * provision.most)}" if provision.most > 1 else least
