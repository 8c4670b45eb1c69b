"""Whole files and folders of them, whatever they hold."""
