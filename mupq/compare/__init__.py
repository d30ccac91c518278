"""What changed between two sets of results; see docs/results.md."""
