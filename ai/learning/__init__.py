"""Learning each seat's chance of winning from self-play, for any game that offers a `SelfPlay`."""
