"""What can be built: the schemes and the boards, each described by a TOML file in its folder."""
