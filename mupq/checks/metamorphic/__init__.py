"""Relations between a call and the same call slightly changed."""
