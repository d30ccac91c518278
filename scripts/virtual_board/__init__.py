"""A board for the real flashers and the real driver. See docs/contributing/simulator.md."""
