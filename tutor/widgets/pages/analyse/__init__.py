"""The analysis page: setting up a position, changing it, and asking the coach about it."""
