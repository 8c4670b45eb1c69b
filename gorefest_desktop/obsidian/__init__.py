"""A folder of Markdown, as Obsidian keeps it, into the notebook and out again."""
