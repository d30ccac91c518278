"""A real board: its probe, its flasher and its serial port."""
