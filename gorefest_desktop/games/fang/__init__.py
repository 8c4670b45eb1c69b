"""Fang: d6 pools with a wild die, Cinema Points and executions."""
