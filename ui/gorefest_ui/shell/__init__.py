"""The main window and its furniture."""
