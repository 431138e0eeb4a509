"""What following each maxim gains or loses. docs/maxims.md has the method and the results."""
