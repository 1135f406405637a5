"""HTTP routes and Socket.IO events. They check and pass on; they hold no game logic."""
