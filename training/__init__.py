"""Count corpora, fit and evaluate models, and build bundles."""
