"""The forecast: a fight played many times over, through the tracker’s own actions, in several styles."""
