"""The checks of `kpqc-bench test`; see docs/checks.md."""
