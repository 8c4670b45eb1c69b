"""The one kind of error a GM is meant to read."""


class Refusal(ValueError):
    """Something that cannot be done, with the reason in the GM's words. Nothing has changed."""


class RuleRefusal(Refusal):
    """A refusal that comes from a game rule, so the GM may override it."""


class Shortfall(RuleRefusal):
    """Someone cannot meet a price. The game may know who could help."""

    def __init__(self, reason: str, member: str = "", amount: int = 0) -> None:
        super().__init__(reason)
        self.member, self.amount = member, amount
