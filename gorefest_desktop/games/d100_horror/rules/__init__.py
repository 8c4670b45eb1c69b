"""The rules of rolls, harm and Sanity, on which chases and turns build."""
