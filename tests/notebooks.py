"""Lessons of a teacher's own, made as a teacher makes them: from the template."""

import nbformat

from tutor.course.catalogue import FOLDER
from tutor.course.lessons.notebook import TEMPLATE


def edited(folder, *changes, name="partners.ipynb", source=TEMPLATE):
    """Save a notebook in this folder, with each (old, new) change made in its cells."""
    notebook = nbformat.read(FOLDER / source, as_version=4)
    for old, new in changes:
        assert any(old in cell.source for cell in notebook.cells), old
        for cell in notebook.cells:
            cell.source = cell.source.replace(old, new)
    nbformat.write(notebook, folder / name)
    return folder / name


def written(path, *sources):
    """Save a notebook. A source that starts with "md " is Markdown, and the rest are code."""
    v4 = nbformat.v4
    cells = [
        v4.new_markdown_cell(text[3:]) if text.startswith("md ") else v4.new_code_cell(text)
        for text in sources
    ]
    nbformat.write(v4.new_notebook(cells=cells), path)
    return path
