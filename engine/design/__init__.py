"""The table editor's format, and how a design in it becomes a module."""
