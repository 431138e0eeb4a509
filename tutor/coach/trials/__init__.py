"""Letting the engine's trial deals choose the reason."""
