"""What can be built: schemes, back ends, cores and boards, each described by a TOML file."""
