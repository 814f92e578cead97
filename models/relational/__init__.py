"""German relational nouns."""
