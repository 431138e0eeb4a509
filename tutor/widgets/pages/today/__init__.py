"""The page of today's deals."""
