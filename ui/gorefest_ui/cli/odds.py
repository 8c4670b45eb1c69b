"""`gorefest odds`: the exact odds of an expression or comparison, of a Gore Fest pool, or of another game's check."""

import argparse
from collections.abc import Iterable, Sequence
from fractions import Fraction

from gorefest_desktop.dice import Distribution, fraction_text
from gorefest_desktop.dice.comparison import read_question
from gorefest_desktop.dice.figures import chance_text, cutoff_note, mean_text
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import DEFAULT_GAME, GAME_TITLES, find_game
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import COLUMNS
from gorefest_desktop.games.gorefest.reference.chance_tables import against_text, headline
from gorefest_desktop.games.gorefest.resolution.chances import Check, chances, read_pool
from gorefest_desktop.games.rating_check import Attempt, Input, RatingCheck
from gorefest_desktop.wording import dice_text
from gorefest_ui.cli.report import Report
from gorefest_ui.cli.roll import add_expression, read_expression


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--difficulty", type=_key, choices=COLUMNS, help="read EXPR as a Gore Fest pool, against this column"
    )
    parser.add_argument("--simple", action="store_true", help="with --difficulty: a simple action")
    parser.add_argument("--resistance", metavar="POOL", help="read EXPR as a Gore Fest pool, resisted by these dice")
    parser.add_argument(
        "--game", type=_key, choices=list(GAME_TITLES), default=DEFAULT_GAME, help="read EXPR as a rating in this game"
    )
    parser.add_argument("--target", metavar="N", help="with --game: what the check must reach")
    parser.add_argument(
        "--option", action="append", default=[], metavar="KEY=VALUE", help="with --game: an option of its check"
    )
    add_expression(
        parser, 'dice such as 4d6kh3, a comparison such as "d10 > d8", a pool such as "d8, 2d10", or a rating'
    )


def run(args: argparse.Namespace) -> Report:
    text = read_expression(args)
    check: RatingCheck | None = find_game(args.game).rating_check
    if check:
        if args.difficulty or args.simple:
            raise Refusal(f"--difficulty and --simple are for Gore Fest, not {GAME_TITLES[args.game]}.")
        if args.resistance is not None:
            raise Refusal(f"--resistance is for Gore Fest, not {GAME_TITLES[args.game]}.")
        return _rating_report(check, _attempt(check, text, args.target, args.option))
    if args.target is not None or args.option:
        raise Refusal("--target and --option need another game: add --game. Gore Fest takes --difficulty.")
    if args.resistance is not None:
        if args.simple:
            raise Refusal("A simple action is not resisted: leave out --simple or --resistance.")
        return _pool_report(Check(read_pool(text), args.difficulty or "easy", resistance=read_pool(args.resistance)))
    if args.difficulty:
        return _pool_report(Check(read_pool(text), args.difficulty, args.simple))
    if args.simple:
        raise Refusal("--simple needs a --difficulty.")
    question = read_question(text)
    outcomes = question.odds()
    if question.yes is None:
        return _expression_report(outcomes, as_json=args.json)
    return _comparison_report(text, question.yes.chance(outcomes), outcomes, question.caution)


def _key(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


def _expression_report(outcomes: Distribution, *, as_json: bool) -> Report:
    """Only the form asked for is made: either can take seconds."""
    if as_json:
        mean, cutoff = fraction_text(outcomes.mean), outcomes.explosion_cutoff
        return Report("", {"outcomes": _fractions(outcomes.items()), "mean": mean, "explosion_cutoff": cutoff})
    lines = [*_table("Result", map(str, outcomes), outcomes), f"Mean {mean_text(outcomes)}", cutoff_note(outcomes)]
    return Report("\n".join(filter(None, lines)), {})


def _comparison_report(text: str, chance: Fraction, compared: Distribution, caution: str) -> Report:
    """Its JSON is also that of an expression which is 1 when the comparison holds, and otherwise 0."""
    exact = fraction_text(chance)
    lines = [f"{' '.join(text.split())}: {chance_text(chance)} ({exact})", caution, cutoff_note(compared)]
    outcomes = _fractions(pair for pair in enumerate((1 - chance, chance)) if pair[1])
    data = {"chance": exact, "outcomes": outcomes, "mean": exact, "explosion_cutoff": compared.explosion_cutoff}
    return Report("\n".join(filter(None, lines)), data)


def _pool_report(check: Check) -> Report:
    house = HouseRules()
    found = chances(house, check)
    lines = [
        f"The highest of {dice_text(check.sides)} {against_text(check)}",
        *_table("Success", (f"{each}%" for each in found.percent), found.spread()),
        *(f"{label}: {chance_text(chance)}" for label, chance in headline(house, check).items()),
    ]
    risks = _fractions((("fumble", found.fumble), ("orange", found.orange), ("red", found.red)))
    return Report("\n".join(lines), {"percent": _fractions(found.percent.items()), **risks})


def _attempt(check: RatingCheck, rating: str, target: str | None, options: Sequence[str]) -> Attempt:
    chosen = {}
    for typed in options:
        key, equals, value = typed.partition("=")
        chosen[_key(key)] = _read(check.option(_key(key)), value if equals else "1")
    aim = None if target is None else _read(check.needed_target(), target)
    return check.completed(Attempt(_read(check.rating, rating), aim, chosen))


def _read(field: Input, text: str) -> int:
    names = [_key(name) for name in field.names]
    if _key(text) in names:
        return field.minimum + names.index(_key(text))
    try:
        return int(text.replace("−", "-"))
    except ValueError:
        named = f", or one of: {', '.join(names)}" if names else ""
        raise Refusal(
            f"{field.label} must be a whole number from {field.minimum} to {field.maximum}{named}; not “{text[:20]}”."
        ) from None


def _rating_report(check: RatingCheck, attempt: Attempt) -> Report:
    found = check.odds(attempt)
    labels = (found.names.get(each, str(each)) for each in found.outcomes)
    lines = [
        check.describe(attempt),
        *_table(check.outcome_label, labels, found.outcomes),
        found.note,
        f"Success: {chance_text(found.success)}",
        *(f"{each.label}: {chance_text(each.value)}" for each in found.extras),
    ]
    extras = _fractions((each.key, each.value) for each in found.extras)
    data = {**extras, "success": fraction_text(found.success), "outcomes": _fractions(found.outcomes.items())}
    return Report("\n".join(filter(None, lines)), data)


def _fractions(pairs: Iterable[tuple[object, Fraction]]) -> dict[str, str]:
    return {str(key): fraction_text(chance) for key, chance in pairs}


def _table(heading: str, labels: Iterable[str], outcomes: Distribution) -> list[str]:
    names = [heading, *labels]
    width = max(map(len, names))
    figures = zip(outcomes.floats(), outcomes.floats("at_least"), outcomes.floats("at_most"), strict=True)
    rows = [("Exactly", "At least", "At most")]
    for number, (exactly, at_least, at_most) in enumerate(figures, 1):
        # Only the two ends are certain, whatever the floats round to.
        least, most = chance_text(at_least, doubtful=number > 1), chance_text(at_most, doubtful=number < len(outcomes))
        rows.append((chance_text(exactly, doubtful=len(outcomes) > 1), least, most))
    return [name.rjust(width) + "".join(cell.rjust(10) for cell in row) for name, row in zip(names, rows, strict=True)]
