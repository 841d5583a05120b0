"""Private: a room's boards and daily results between its games."""
