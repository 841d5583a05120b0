"""Private: rooms in memory, and the one path by which a room changes."""
