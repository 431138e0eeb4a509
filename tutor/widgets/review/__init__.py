"""The review of a deal or match, and the matches that the browser keeps."""
