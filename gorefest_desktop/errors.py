"""The one kind of error a GM is meant to read."""


class Refusal(ValueError):
    """Something that cannot be done, with the reason in the GM's words. Nothing has changed."""

    def retold(self, reason: str) -> "Refusal":
        """In other words, and as open to an override as it was. No loan can help with it any longer."""
        return RuleRefusal(reason) if isinstance(self, RuleRefusal) else Refusal(reason)


class RuleRefusal(Refusal):
    """A refusal that comes from a game rule, so the GM may override it."""


class Shortfall(RuleRefusal):
    """Someone cannot meet a price. The game may know who could help."""

    def __init__(self, reason: str, member: str = "", amount: int = 0) -> None:
        super().__init__(reason)
        self.member, self.amount = member, amount
