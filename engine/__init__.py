"""Games as a plain library: rules, pieces and matches, with no server, clock or database."""
