"""The fighters of a trial fight. They only choose: whatever happens is done by the tracker’s own actions."""
