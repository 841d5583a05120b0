"""Benchmarks. Run one as `.venv/bin/python -m bench.NAME` from the project's root."""
