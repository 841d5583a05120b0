"""Who belongs to a room, who sits where, and what their tokens prove."""
