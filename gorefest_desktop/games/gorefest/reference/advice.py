"""Reference topics on the GM's craft: judging a difficulty, and giving a night its shape."""

from gorefest_desktop.games.content import Table, Topic

_COLUMNS = (
    ("Easy", "A moment of glory. Even a d6 does well, so ration it or it stops feeling earned.", "Nothing"),
    ("Routine", "Everyday violence that could still go either way. A d8 or d10 is at home here.", "Nothing"),
    ("Challenging", "A stunt with a little risk. A d8 struggles; a d10 or d12 copes.", "Fumbles, bruises"),
    ("Difficult", "A real gamble, which can hurt even when it nearly works.", "Fumbles, lethal damage"),
    ("Hard, Very Hard", "A feat that needs award dice. Small dice stand no chance.", "Fumbles, lethal damage"),
    ("Impossible", "All or nothing, with the whole table’s dice thrown in.", "Damage even on success"),
)
_PHASES = (
    ("Out of scene", "Weeks in a sentence: plans, travel, downtime.", "Something is worth seeing close up"),
    ("In scene", "Talk and snooping, at about the speed of life.", "It is settled, or someone draws"),
    ("Action", "Seconds at a time, in initiative order.", "The danger has passed"),
)


def topics() -> list[Topic]:
    return [
        Topic(
            "Choosing a difficulty",
            "First ask whether anyone could get hurt. If not, and little hangs on it, a simple action will do; a "
            "boast about the past takes a Cool roll. Anything that can wound, or that the table is leaning in for, "
            "goes on the complex table.\n"
            "Against someone who fights back, let their resistance roll pick the column. For a shot, go by range "
            "and cover. Otherwise decide what you want the attempt to cost, and pick from below.\n"
            "Read the percentage as how much of the player’s description comes true. You narrate the rest, within "
            "what the number allows.",
            (Table("What each column is for", ("Column", "Use it for", "Risks"), _COLUMNS),),
        ),
        Topic(
            "Pacing a night",
            "Run it as a director would. Open on a situation that the characters must react to, skip whatever is "
            "dull, and stop after a few hours where the story offers a place.\n"
            "Aim for about one big, varied fight. Size a climax by the party’s maximum SP, so that whatever they "
            "spent on the way there is missed; size other fights by what they have left.\n"
            "Follow a fight with something slower. A montage changes the pace too, and refills the players’ hands "
            "with award dice before a deadly stretch.\n"
            "Keep d8s flowing for any good try. Save d10s for what gets a laugh or a cheer, d12s for the "
            "outstanding, and d20s for what will be talked about next week.\n"
            "If a long fight settles into a rut, re-roll initiative.",
            (Table("The three speeds", ("Phase", "What it is for", "Move on when"), _PHASES),),
        ),
    ]
