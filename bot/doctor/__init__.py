"""The checks of `medbot doctor`. They write nothing, and call only the configured servers."""
