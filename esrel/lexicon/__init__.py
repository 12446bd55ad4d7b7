"""What needs the whole corpus: each term's usual spelling, dense vector, and related and broader terms."""
