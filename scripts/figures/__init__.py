"""The manual's tables, from benchmarks.csv and the files of docs/figures/."""
