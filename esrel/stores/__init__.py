"""Where articles are kept. A store only answers questions about statistics."""
