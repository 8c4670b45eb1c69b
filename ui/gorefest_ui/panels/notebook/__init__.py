"""The Notebook, and the Scene notes that it gives to Play."""
