"""Going back: undo, redo and corrections."""
