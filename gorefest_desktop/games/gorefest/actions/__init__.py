"""An action from declaration to damage, and the options at each step of it."""
