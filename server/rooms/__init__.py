"""The people around a table: chairs, tokens, and what they can ask of the room."""
