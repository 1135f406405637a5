"""The ledger: what people at a real table forget, kept by the same rules as the online game."""
