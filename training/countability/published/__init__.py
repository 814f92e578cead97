"""Fitting, tuning and checking the published methods for English countability."""
