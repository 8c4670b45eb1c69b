"""Campaigns and the library on disk: atomic files, backups, migrations, import and export."""
