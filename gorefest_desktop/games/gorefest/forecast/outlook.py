"""A forecast's findings in every style, and what they come to in words."""

from collections.abc import Mapping

from msgspec import Struct

from gorefest_desktop.games.gorefest.forecast.learning.lessons import Lessons
from gorefest_desktop.games.gorefest.forecast.styles import MANNERS
from gorefest_desktop.games.gorefest.forecast.tally import Tally
from gorefest_desktop.wording import percent


class Outlook(Struct, frozen=True):
    legs: Mapping[str, tuple[Tally, ...]]  # by style: how things stand after each encounter
    likeliest: str  # the style that the verdict is for
    titles: tuple[str, ...]  # of the encounters
    party_sp: int
    lessons: Lessons
    left_out: tuple[str, ...]
    aim_matters: bool  # whether the styles differ in their targets, and not only in their spending
    settled: bool = False  # more fights are unlikely to change the verdict

    @property
    def tally(self) -> Tally:
        return self.legs[self.likeliest][-1]

    @property
    def styles(self) -> dict[str, Tally]:
        """Those that have been played yet."""
        return {name: legs[-1] for name, legs in self.legs.items() if legs[-1].fights}

    @property
    def fights(self) -> int:
        return sum(tally.fights for tally in self.styles.values())

    @property
    def rounds(self) -> float:
        return sum(leg.mean_rounds for leg in self.legs[self.likeliest])

    def sentence(self) -> str:
        """The range of verdicts, and what it hangs on."""
        named = [(tally, MANNERS[name]) for name, tally in self.styles.items() if name in MANNERS]
        if len(named) < len(MANNERS):
            return f"{self.tally.meaning.capitalize()}."
        verdicts = {tally.verdict for tally, _ in named}
        if verdicts == {self.tally.verdict}:
            return f"However they play, {self.tally.meaning}."
        if len(verdicts) == 1:
            return f"{self.tally.verdict} as your table plays; {verdicts.pop()} in all three styles."
        ranked = sorted(named, key=lambda each: each[0].toll)
        worst = ranked[-1]
        best = next(each for each in ranked if each[0].verdict != worst[0].verdict)
        parts = (
            f"{tally.verdict} if they {way.aiming if self.aim_matters else way.spending}"
            for tally, way in (worst, best)
        )
        apart = self.likeliest not in MANNERS and self.tally.verdict not in (worst[0].verdict, best[0].verdict)
        return f"{self.tally.verdict} as your table plays; " * apart + f"{'; '.join(parts)}."

    def brief(self) -> str:
        spent = f"{self.tally.mean_sp_spent:.0f} of {self.party_sp} SP"
        return f"Wipe {self.tally.wipe_text()} · {self.rounds:.1f} rounds · {spent}"

    def figures(self) -> list[str]:
        tally = self.tally
        low, high = tally.rounds_within(0.1), tally.rounds_within(0.9)
        ghosted = round(tally.ghosted / tally.fights, 1)
        lines = [
            f"Party wipe: {tally.wipe_text()}",
            f"Deaths: {tally.mean_deaths:.1f} of {len(tally.names)}" + (f", {ghosted} ghosted" if ghosted else ""),
            f"Rounds: {self.rounds:.1f}" + (f", mostly {low} to {high}" if low < high and len(self.titles) < 2 else ""),
            f"SP spent: {tally.mean_sp_spent:.0f} of {self.party_sp}",
        ]
        if tally.undecided:
            lines.append(f"Cut off undecided: {percent(tally.undecided)}")
        return lines
