"""What results call a file of gold data."""

from pathlib import PurePath

from esrel.files import StrPath, content_name, display_name


def set_name(path: StrPath) -> str:
    return content_name(PurePath(display_name(path))).stem
