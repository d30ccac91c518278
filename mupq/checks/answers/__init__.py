"""Whether the answers are right: for any keys, and for known ones."""
