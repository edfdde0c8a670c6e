"""Measurements. Each module that runs prints Markdown for docs/performance.md."""
