"""Read corpora in the formats that users have, as shards of `Text`."""
