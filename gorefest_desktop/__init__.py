"""Rules, dice and storage for Gore Fest Desktop. Only `gorefest_desktop.dice.odds` is public; see docs/."""

__version__ = "1.1.0"
