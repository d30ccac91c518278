"""One built-in implementation as a folder that needs nothing else of ours; see docs/export.md."""
