"""English countability."""
