"""Measure the applications. Each module runs with `python -m`."""
