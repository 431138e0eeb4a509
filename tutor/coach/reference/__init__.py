"""What can be looked up: the rules in force, the glossary and the usual questions."""
