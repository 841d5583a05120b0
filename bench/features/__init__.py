"""How long each feature takes, through each interface. See docs/performance.md."""
