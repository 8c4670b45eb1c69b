"""The controls of a fight that lie outside the Action panel."""
