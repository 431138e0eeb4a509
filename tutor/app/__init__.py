"""The command line, the Voilà launcher and its template."""
