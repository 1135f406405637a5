"""Worker processes, for work that must neither stall the server nor be able to crash it."""
