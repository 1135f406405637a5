"""How much a script may do. `docs/automation.md` states these figures."""

WORK = 3_000_000
"""Units for one command. An operator costs one, and a step or a piece that is changed a few."""
DEPTH = 150
"""Signals, routines and formulas within each other."""
NEW_PIECES = 1_000
REPORTS = 1_000
TEXT = 20_000
LIST = 20_000
PATTERN = 1_000
NESTING = 100
"""The operators and calls within each other in one expression."""
BEHAVIOURS = 2_000
"""Those of one face or zone, with all that they use."""
STORED = 100_000
"""The characters of all the properties that one piece, zone or table stores."""
DICE = 1_000
SOURCE = 4_000_000
"""The characters of all of a module's different expressions."""
