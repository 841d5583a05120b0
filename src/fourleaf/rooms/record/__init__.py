"""What a room remembers of its games."""
