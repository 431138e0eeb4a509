"""Text as people type it, read into cards, moves and a record's fields."""
