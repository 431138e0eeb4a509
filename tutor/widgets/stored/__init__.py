"""What the browser keeps for the learner: one module for each key."""
