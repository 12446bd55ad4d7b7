"""Finding the sentences that call one thing a kind of another."""
