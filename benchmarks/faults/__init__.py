"""The fault run: the real service, in processes of its own, against the loopback stand-in for Discord."""
