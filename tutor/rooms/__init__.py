"""Shared tables. Each page has its own kernel, so the rooms live in one SQLite file."""
