"""Memory safety, and fuzzing."""
