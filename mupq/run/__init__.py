"""Running an implementation: what measuring, checking and profiling have in common."""
