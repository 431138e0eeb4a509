"""What rooms refuse. Each message is a sentence for the player."""


class RoomError(Exception):
    """Something that can't be done. Nothing has changed."""


class NoSuchRoom(RoomError):
    """The link names no room, or one that has expired."""


class Overtaken(RoomError):
    """Another page moved the game on first."""


class StoreError(RoomError):
    """The database can't be used."""
