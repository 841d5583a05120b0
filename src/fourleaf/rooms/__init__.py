"""Private: seats, settings, records, and the one path by which a room changes."""
