"""Strike Rank’s own panels."""
