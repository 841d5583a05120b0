"""Private: how people get in and are known: tokens, links, short codes and keyrings."""
