"""Builds the referee's data: `python -m tools.lexicon [LANG...]`. See docs/data.md."""
