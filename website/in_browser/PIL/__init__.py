"""Stands in for Pillow, which has no wheel for browsers, so that ReportLab and pypdf can load."""

__version__ = "0"


class UnidentifiedImageError(OSError):
    pass
