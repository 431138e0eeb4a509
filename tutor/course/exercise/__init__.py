"""An exercise, and a learner's attempt at it. Lessons and drills both use these."""
