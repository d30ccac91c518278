"""Results and their files; see docs/results.md."""
