"""The steps by which `spreadsheet.py` reads a list of cards."""
