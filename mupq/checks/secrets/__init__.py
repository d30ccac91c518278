"""Where secrets go: into branches and addresses, or left behind after a call."""
