"""The embedded store: memory-mapped arrays in a folder, with no server."""
