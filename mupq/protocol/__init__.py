"""The driver's end of the harness protocol; see docs/contributing/protocol.md."""
