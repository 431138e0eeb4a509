"""Playing a game at the table: a coached seat, bots, and the choice of rules."""
