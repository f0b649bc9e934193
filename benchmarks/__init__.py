"""Timings and tournaments. Run `python -m benchmarks`."""
