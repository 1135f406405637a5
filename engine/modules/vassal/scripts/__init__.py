"""Translates what a Vassal module does into Tapete's automation."""
