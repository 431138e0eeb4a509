"""Reading a lesson, checking it, and a learner's way through it."""
