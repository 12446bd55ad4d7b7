"""Which word is a kind of which: Hirano et al.'s rule on document counts, and what beats it."""
