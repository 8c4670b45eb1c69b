"""The marks that sheets are made of."""
