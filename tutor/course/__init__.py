"""The course: exercises as data, drills and progress."""
