"""d100 Horror: percentile rolls, Sanity and chases."""
