"""One module for each format. Older shapes are known here, and nowhere else."""
