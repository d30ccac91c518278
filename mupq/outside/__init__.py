"""Other people's implementations, taken as they are; see docs/outside-code.md.

discovery finds the folders. folder examines one: recipe says what to compile, probe asks the
compiler about the API, and claims says which set it stands for. schemes groups the folders, and
code compiles one.
"""
