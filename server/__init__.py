"""HTTP and Socket.IO, seats and tokens, storage, AI scheduling and the command line."""
