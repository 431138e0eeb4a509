"""A file's bytes as text, however it was saved."""

from json import detect_encoding


def text_of(data: bytes) -> str:
    """Any kind of Unicode, with or without a BOM, or Notepad's "ANSI"."""
    # Only now, so that `import tutor` stays quick.
    from bs4 import UnicodeDammit

    # Guessing by statistics misreads files as short as a record, so the choices are named.
    return (
        UnicodeDammit(data, user_encodings=[detect_encoding(data), "cp1252"]).unicode_markup or ""
    )
