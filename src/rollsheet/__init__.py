"""Print-ready, fillable PDF sheets for dice games, ours or your own, and score pads.

`__init__.pyi` lists the public API. Everything else is internal, and may change.
"""

import lazy_loader

from rollsheet.version import __version__ as __version__

# Each name is imported on first use, so that no command waits for another's libraries.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
