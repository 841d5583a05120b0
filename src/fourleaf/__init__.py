"""Fourleaf: So Clover! in the browser. docs/library.md names the public modules."""
