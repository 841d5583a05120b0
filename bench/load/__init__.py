"""Card moves under load, on Fourleaf and on boardgame.io. See docs/performance.md."""
