"""Rows as cells, and tables as text: what reports, verdicts, comparisons and profiles share."""
