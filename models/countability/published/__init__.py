"""Baldwin and Bond's method: feature clusters from three extractors, and nearest neighbours."""
