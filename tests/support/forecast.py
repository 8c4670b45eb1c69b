"""Small casts for the forecast's tests."""

from gorefest_desktop.campaign.people.members import numbered
from gorefest_desktop.campaign.state import Encounter, Member, Troop
from gorefest_desktop.games.gorefest.core.traits import class_skills
from gorefest_desktop.games.gorefest.forecast.assumptions import Assumptions
from gorefest_desktop.games.gorefest.forecast.cells import campaign_of
from gorefest_desktop.games.gorefest.forecast.jobs import trials_of
from gorefest_desktop.games.gorefest.forecast.staging import Matchup
from gorefest_desktop.games.gorefest.forecast.styles import BOLD
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.stats import Skill, Stats


def hero(class_id="investigator", hp=10, sp=0, name="Hero", on_job=False, **stats):
    character = Character(class_id, on_job=on_job)
    return Member("", name, Stats(hp, hp, sp, sp, skills=class_skills(character), character=character, **stats))


def foes(count=1, hp=10, sp=0, skill=10, name="Foe", **stats):
    member = Member("", name, Stats(hp, hp, sp, sp, skills=(Skill("Skill", (skill,)),), **stats))
    return Troop(name, numbered(member, count), id=name)


def matchup(party, *troops, **assumptions):
    return Matchup(campaign_of(party), (Encounter("Test", troops),), Assumptions(**assumptions))


def played(fight, fights, style=BOLD, seed=1):
    """The tally of one style alone."""
    trials = trials_of(fight, style, seed)
    return Tally(tuple(each.name for each in trials.characters)).plus([run[-1] for run in trials.play(range(fights))])


def told(fight, fights=1, style=BOLD):
    """What the tracker says in those fights."""
    trials = trials_of(fight, style, 1)
    return [line.text for number in range(fights) for line in trials.tell(number)[1]]
