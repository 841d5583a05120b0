"""Web Push: telling players who asked what has happened in their room while they were away."""
