"""A table's state, and what each command does to it. Nothing here stores or sends anything."""
