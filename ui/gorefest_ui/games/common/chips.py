"""A roll's settings as chips. Each shows its value, and every value can be reached by keys."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import check_range
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.widgets.fields import whole_numbers
from gorefest_ui.widgets.offers import Offer, numbered

T = TypeVar("T")

_DIGITS = 10
_LONGEST = 28  # letters on a chip


class Chip(NamedTuple):
    name: str
    offer: Offer

    @property
    def entry(self) -> Offer:
        """As the menu of all the settings lists it."""
        text = self.offer.text
        return self.offer._replace(text=text if text.startswith(self.name) else f"{self.name}: {text}")


def chip(name: str, shown: str, menu: Callable[[], Sequence[Offer]], tip: str = "") -> Chip:
    shown = shown if len(shown) <= _LONGEST else f"{shown[: _LONGEST - 1]}…"
    return Chip(name, Offer(shown, tip=f"{name}. {tip}".strip(), choices=menu))


def entries(options: Iterable[tuple[T, str]], value: T, choose: Callable[[T], object]) -> list[Offer]:
    return [Offer(text, partial(choose, each), on=each == value) for each, text in options]


def choice(name: str, options: Iterable[tuple[T, str]], value: T, choose: Callable[[T], object], tip: str = "") -> Chip:
    """One of a few (value, text) pairs."""
    texts = dict(options)
    return chip(name, texts.get(value, name), lambda: numbered(entries(texts.items(), value, choose)), tip)


def switch(name: str, on: bool, choose: Callable[[bool], object], tip: str = "") -> Chip:
    return Chip(name, Offer(name, partial(choose, not on), tip, on=on))


def indexed(offers: Sequence[Offer], usual: int = 0) -> list[Offer]:
    """For a list that may be too long for the digits: the first `usual` have those, and all go by initial."""
    if len(offers) <= _DIGITS:
        return numbered(offers)
    usual = min(usual, _DIGITS)
    by_initial: dict[str, list[Offer]] = {}
    for offer in sorted(offers, key=lambda each: each.text.casefold()):
        by_initial.setdefault(offer.text[:1].upper(), []).append(offer)
    return numbered(offers[:usual]) + [_under(initial, each) for initial, each in by_initial.items()]


def _under(initial: str, offers: Sequence[Offer]) -> Offer:
    key = initial if initial.isalpha() else ""
    if len(offers) == 1:
        return offers[0]._replace(key=key)
    text = ", ".join(each.text for each in offers[:3]) + "…" * (len(offers) > 3)
    return Offer(text, choices=partial(numbered, offers), key=key)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


class Number(NamedTuple):
    """A setting that is a whole number from `least` to `most`."""

    desk: AnyDesk
    name: str
    value: int
    least: int
    most: int
    choose: Callable[[int], object]
    unit: str = ""

    def chip(self) -> Chip:
        """For a number that is small as a rule."""
        return chip(self.name, f"{self.name} {self._text(self.value)}", self.menu)

    def typed_chip(self, tip: str = "") -> Chip:
        """For one that could be anything."""
        return Chip(self.name, Offer(f"{self.name} {self._text(self.value)}", self.ask, tip))

    def menu(self) -> list[Offer]:
        """Its keys spell the number: 2, or - and then 2."""
        offers = self._digits(range(max(0, self.least), min(_DIGITS, self.most + 1)))
        if self.least < 0:
            below = range(-1, max(-_DIGITS, self.least - 1), -1)
            offers.insert(0, Offer("Minus", choices=partial(self._digits, below), key="-"))
        return [*offers, self.typing()] if max(self.most, -self.least) >= _DIGITS else offers

    def typing(self) -> Offer:
        return Offer("Type a number…", self.ask, key="T")

    def ask(self) -> None:
        TextDialog(self.desk, self.name, f"From {self.least} to {self.most}", self._take, str(self.value)).open()

    def _take(self, text: str) -> None:
        numbers = whole_numbers(text, self.name)
        if len(numbers) != 1:
            raise Refusal("Type one number.")
        self.choose(check_range(self.name, numbers[0], self.least, self.most))

    def _digits(self, numbers: range) -> list[Offer]:
        return [Offer(self._text(n), partial(self.choose, n), on=n == self.value, key=str(abs(n))) for n in numbers]

    def _text(self, number: int) -> str:
        return f"{signed(number) if self.least < 0 else number}{self.unit}"
