"""What every other rule builds on: traits, vitals, forms, groups and phases."""
