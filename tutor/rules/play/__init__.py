"""A deal in motion: its moves, which of them are legal, and what each leads to."""
