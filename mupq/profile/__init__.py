"""Where an operation's cycles and stack go; see docs/profiling.md."""
