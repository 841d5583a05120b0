"""Builds the referee's data: `python -m tools.lexicon`. See docs/data.md."""
