"""A game in a room: from the deal, through writing and guessing, to its end."""
