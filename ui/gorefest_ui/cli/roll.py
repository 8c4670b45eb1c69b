"""`gorefest roll`: roll a dice expression."""

import argparse
import re

from gorefest_desktop.dice import roll
from gorefest_desktop.dice.source import RandomDice
from gorefest_ui.cli.report import Report


def add_expression(parser: argparse.ArgumentParser, help_text: str) -> None:
    """Take an expression in one or more shell words, which `read_expression` joins. Call it after adding options."""
    parser.add_argument("expression", nargs="+", metavar="EXPR", help=help_text)
    # argparse has no public way to say that `-d4+1`, like `-4`, is a value and not an unknown option.
    parser._negative_number_matcher = re.compile(r"-[^-]")


def read_expression(args: argparse.Namespace) -> str:
    return " ".join(args.expression)


def configure(parser: argparse.ArgumentParser) -> None:
    add_expression(parser, 'dice such as 3d6+2, 4d6kh3 or "pool(d8, 2d10)"')


def run(args: argparse.Namespace) -> Report:
    result = roll(read_expression(args), RandomDice(args.seed))
    return Report(f"{result.detail} = {result.total}", {"total": result.total, "detail": result.detail})
