"""Fit and evaluate English countability."""
