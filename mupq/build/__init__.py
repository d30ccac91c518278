"""From sources to programs, through a generated Ninja file."""
