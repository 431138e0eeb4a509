"""Where the lessons, the template and the user's data are."""

from pathlib import Path

import platformdirs

from tutor.app.errors import CommandError

_PACKAGE = Path(__file__).resolve().parent.parent

TEMPLATE = "euchre-tutor"
JUPYTER_DATA = _PACKAGE / "app" / "share"
# A wheel holds the lessons inside the package; a checkout has them beside it.
LESSONS = _PACKAGE / "lessons" if (_PACKAGE / "lessons").is_dir() else _PACKAGE.parent / "lessons"


def data_dir(chosen: Path | None) -> Path:
    """The folder for rooms and edited lessons, made if need be."""
    folder = (chosen or platformdirs.user_data_path("euchre-tutor")).expanduser().resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CommandError(
            f"Can't use {folder} as the data folder: {error.strerror}. "
            "Choose another with --data-dir."
        ) from error
    return folder
