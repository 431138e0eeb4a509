"""The Python that runs in the browser: a small kernel for the notebooks, in place of IPython."""
