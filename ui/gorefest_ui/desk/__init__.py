"""The desk that every panel is handed, and the bases and dialogs that need it."""
