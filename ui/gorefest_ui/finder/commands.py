from gorefest_ui.commands import Command

COMMANDS = (Command("palette", "Command palette", "Help", print, ("Ctrl+K",), "magnify"),)
