"""Dialogs that more than one panel opens."""
