"""The prepared encounter in hand."""
