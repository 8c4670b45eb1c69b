"""What happened, as data and in words: events, the log, and what writes them."""
