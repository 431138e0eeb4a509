"""Drills, the order in which they come, and the placement quiz."""
