"""Built-in implementations as a folder that needs nothing else of ours; see docs/export.md."""
