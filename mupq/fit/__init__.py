"""What fits a device; see docs/fit.md."""
