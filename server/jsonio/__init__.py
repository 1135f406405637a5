"""JSON that is too large or too deep to be read or written in one careless call."""
