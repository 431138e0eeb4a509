"""Voilà as a server of its own, and the kernels behind its pages."""
