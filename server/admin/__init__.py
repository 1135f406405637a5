"""What an operator does to stored data, whether or not the server runs: list, delete, back up."""
