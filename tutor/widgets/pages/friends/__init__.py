"""The screens of the friends page: opening a room, its lobby and its table."""
