"""What the AI knows about particular games, one folder each."""
