"""A game in progress: levels, commands, the log, undo and replay."""
