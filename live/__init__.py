"""Sockets, pushes, presence and the path of an action. Knows no game and no classroom."""
