"""A board for the real flashers and the real driver, made of the simulator. See docs/boards.md."""
