"""Private: the book of clues, and the boards that are put together from it."""
