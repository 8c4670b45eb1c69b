"""The Action panel: one page for each step of an action."""
