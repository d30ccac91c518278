"""A real board on a desk: its probe, its flasher and its serial port."""
