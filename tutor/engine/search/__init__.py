"""Valuing moves by sampling and playing out. Importing any of it loads NumPy and Numba."""
