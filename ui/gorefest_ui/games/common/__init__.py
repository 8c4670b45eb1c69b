"""Bases and widgets that the smaller games build their own panels from."""
