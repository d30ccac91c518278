"""Other people's implementations, taken as they are; see docs/outside-code.md.

discovery finds the folders, recipe says what to compile, probe asks the compiler about the API,
claims says what a folder stands for, schemes groups the folders, and code compiles one.
"""
