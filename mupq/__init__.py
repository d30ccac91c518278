"""kpqc-bench. Data flows catalog -> build -> platforms -> protocol -> results -> report."""

__version__ = "0.2.0"
