"""Running tables. Each has one owner, which alone changes it, stores it and tells its audience."""
