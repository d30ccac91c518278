"""The driver's end of the harness protocol; see docs/protocol.md."""
