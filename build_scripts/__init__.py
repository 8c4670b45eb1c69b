"""Set-up, checks and installers. `dev.py` is the way in; outside `installers`, only the standard library is used."""
