"""Private: what is known about words. The files in data/ have licences of their own."""
