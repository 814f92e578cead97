"""Measure nounwise beside its baselines: `python -m benchmarks --data DIR`."""
