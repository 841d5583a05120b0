"""Private: boards that one person solves outside a room. The daily clover, and puzzle links."""
