"""`gorefest encounter --party FILE --danger LEVEL`. The forecast's engine is loaded only for a roster."""

import argparse

from gorefest_desktop.campaign.sessions.running import is_between_sessions
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters.table import Party, party_of, usual_party
from gorefest_desktop.games.gorefest.forecast.dangers import DANGERS
from gorefest_desktop.games.gorefest.model.recipe import Recipe
from gorefest_desktop.games.gorefest.model.state import State
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_ui.cli.report import Report

LEVELS = {each.title.lower(): each for each in DANGERS}


def party_from(args: argparse.Namespace) -> tuple[State | None, Party]:
    """With a roster, also a campaign that holds it."""
    numbers = {"--party-size": args.party_size, "--party-stunts": args.party_stunts}
    if args.party is None:
        if args.danger:
            raise Refusal("--danger needs the characters to fit the encounter to: give --party FILE.")
        if missing := [flag for flag, value in numbers.items() if value is None]:
            raise Refusal(f"the following arguments are required: {', '.join(missing)} (or --party FILE)")
        return None, Party(args.party_size, args.party_stunts)
    if any(value is not None for value in numbers.values()):
        raise Refusal("--party gives the size and the SP: leave out --party-size and --party-stunts.")
    from gorefest_desktop.games.gorefest.forecast.cells import campaign_of
    from gorefest_ui.cli.party_file import read_roster

    state = campaign_of(read_roster(args.party))
    return state, party_of(usual_party(state), climax=is_between_sessions(state))


def fitted(
    args: argparse.Namespace, state: State | None, party: Party, troop: Troop[Stats]
) -> tuple[Troop[Stats], Report]:
    """The troop to print, and what there is to say of its danger."""
    if state is None:
        return troop, Report("", {})
    from gorefest_desktop.games.gorefest.forecast.cells import troop_matchup
    from gorefest_desktop.games.gorefest.forecast.crew import Crew
    from gorefest_desktop.games.gorefest.forecast.fitting.search import FitJob, outcome_text
    from gorefest_desktop.games.gorefest.forecast.fitting.shapes import from_the_book
    from gorefest_desktop.games.gorefest.forecast.jobs import SEED, ForecastJob

    recipe, seed = Recipe(args.type, party.size, party.sp), SEED if args.seed is None else args.seed
    matchup, differs = troop_matchup(state, troop, recipe), []
    with Crew() as crew:
        if args.danger:
            danger = LEVELS[args.danger]
            fit = FitJob(matchup, danger, seed, keep_heads=args.count is not None).result(crew)
            (troop,), tally = fit
            changed = fit.troops != matchup.encounters[0].troops
            differs = list(from_the_book(troop, recipe)) if changed else []
            text = outcome_text(tally, danger, changed=changed)
        else:
            outlook = ForecastJob(matchup, seed=seed).result(crew)
            tally, text = outlook.tally, "\n".join((outlook.sentence(), "; ".join(outlook.figures()[:2])))
    if differs:
        text += f"\nDiffers from the book: {', '.join(differs)}"
    figures = {"wipe": tally.wipe, "margin": tally.margin, "deaths": tally.mean_deaths}
    return troop, Report(text, {"verdict": tally.verdict, **figures, "differs": differs})
