"""Measures players against each other, and games against themselves."""
