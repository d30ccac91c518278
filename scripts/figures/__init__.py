"""The manual's tables, from benchmarks.csv, the files of docs/figures/ and the boards."""
