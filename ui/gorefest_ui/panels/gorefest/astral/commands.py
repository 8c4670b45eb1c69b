from gorefest_ui.commands import Command

COMMANDS: tuple[Command, ...] = ()
