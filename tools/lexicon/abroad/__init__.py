"""Builds the French, Spanish and German lexicons. Words keep their accents until `tables`."""
