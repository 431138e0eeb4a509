"""The hot loops, compiled by Numba. They know numbers and bit masks, and never the rules core."""
