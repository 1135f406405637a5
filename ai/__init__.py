"""Players: a seat's view goes in, and a step comes out."""
