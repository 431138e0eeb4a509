"""Why one move is better than another, in sentences built from typed claims about the position."""
