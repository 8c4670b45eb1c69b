"""The Odds panel’s page for an action pool."""
