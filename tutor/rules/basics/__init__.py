"""What stands before a deal begins: cards, seats, the switches and the scoring."""
