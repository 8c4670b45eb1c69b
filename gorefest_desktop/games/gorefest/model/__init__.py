"""The stored structs and the rule tables."""
