"""Other programs' files: Euchre Game Notation and Trickster's exports."""
