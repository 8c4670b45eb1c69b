"""Ready-made plans for the rolls that the rules spell out."""

from gorefest_desktop.games.fang.state import FangMember, Plan, State
from gorefest_desktop.games.fang.tables import TABLES, difficulty, squares

SEARCH = Plan("opposed", "Search", against="Sneak")
_RUNNING_UNDER = ("", ", under fire or firing", ", under fire and firing")


def task_menu(state: State, person: FangMember) -> list[tuple[str, Plan]]:
    house, stats = state.own.house, person.stats
    easy, moderate = difficulty(house, "easy"), difficulty(house, "moderate")
    tasks = [
        (f"Sneak at half Move, {stats.move // 2} squares", Plan("opposed", "Sneak", against="Search")),
        (
            f"Sneak at full Move, {stats.move} squares, −{house.hasty_sneak}d",
            Plan("opposed", "Sneak", -house.hasty_sneak, against="Search"),
        ),
        ("Search, against Sneak", SEARCH),
        ("Tactics, for the next initiative", Plan("opposed", "Tactics", against="Tactics", purpose="tactics")),
        ("Grapple over a weapon", Plan("opposed", "Grapple", against="Grapple", purpose="wrest")),
    ]
    for pace in ("jog", "sprint", "climb", "swim"):
        plan = Plan(skill=pace.title() if TABLES.paces[pace].halved else "Running", difficulty=moderate, purpose=pace)
        tasks.append((f"{pace.title()} {squares(stats, pace)} squares", plan))
    if TABLES.paces[stats.now.pace].every:
        for harder, words in enumerate(_RUNNING_UNDER):
            needed = difficulty(house, TABLES.paces[stats.now.pace].stamina, harder)
            tasks.append((f"Keep up the {stats.now.pace}{words}", Plan("check", "Stamina", 0, needed, purpose="wind")))
    emergency = f"Emergency Kit ({stats.emergency_kits}), with"
    return [
        *tasks,
        ("Hold breath", Plan("check", "Stamina", 0, moderate, purpose="breath")),
        (f"First Aid Kit ({stats.first_aid_kits})", Plan("check", "First Aid", 0, easy, purpose="first-aid-kit")),
        (f"{emergency} First Aid", Plan("check", "First Aid", 0, moderate, purpose="emergency-kit")),
        (f"{emergency} Medicine", Plan("check", "Medicine", 0, easy, purpose="emergency-kit")),
        ("Emergency treatment", Plan("check", "Medicine", 0, moderate, purpose="treatment")),
        ("Advanced treatment, +1d", Plan("check", "Medicine", 1, moderate, purpose="treatment")),
    ]
