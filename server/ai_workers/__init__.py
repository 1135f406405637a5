"""AI in processes of its own, so that it can neither stall the server nor see its secrets."""
