"""Count a corpus: in shards, in parallel, and resuming where a killed run stopped."""
