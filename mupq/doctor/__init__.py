"""What `kpqc-bench doctor` looks at."""
