"""Measuring; docs/measuring.md gives the method for each figure."""
