"""Tables, their logs and their snapshots in a database. It knows nothing of their contents."""
