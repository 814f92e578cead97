"""Fit and evaluate German relational nouns."""
