"""Facts into English: rule explanations, hints, grades, reviews and the glossary."""
