"""The `what` of Gore Fest's "reset" events."""

COMING_ROUND = "coming round"
REFILL = "refill"
LAPSE = "lapse"
RESUMING = "resuming"
DEBT_PAID = "debt paid"
