"""What goes on each kind of sheet."""
