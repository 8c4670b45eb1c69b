"""Gore Fest, a module per subject. HP are hit points and SP stunt points throughout."""
