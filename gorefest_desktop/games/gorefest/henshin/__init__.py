"""A Mask’s transformation."""
