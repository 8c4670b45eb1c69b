"""Strike Rank: stat + skill + d10 in success levels, and turns on ascending ranks."""
