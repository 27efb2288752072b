"""What `play` and `host` share: where they listen, and what they say about that."""

import threading
import webbrowser
from collections.abc import Callable
from typing import TYPE_CHECKING

import click

from rollsheet.cli.options import port_option
from rollsheet.cli.terminal import print_light_on_dark, print_message
from rollsheet.errors import RollsheetError

if TYPE_CHECKING:
    from rollsheet.web.server import Listening
    from rollsheet.web.sharing import Address

_OPTIONS = [
    click.option(
        "--share", is_flag=True, help="Also serve the page to phones on the local network."
    ),
    click.option(
        "--address",
        metavar="IP",
        help="With --share: this computer's address on the phones' network.  "
        "[default: that of the default route]",
    ),
    port_option("the first free from 8742"),
    click.option("--no-browser", is_flag=True, help="Only print the address."),
]


def serving_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def address_to_share(share: bool, address: str | None) -> "Address | None":
    from rollsheet.web.sharing import to_share  # `rollsheet --help` has no use for it

    if address is not None and not share:
        raise RollsheetError("--address says where to share the page. Add --share too.")
    return to_share(address) if share else None


def show_how_to_share(shared: "Address | None", for_phones: str) -> None:
    from rollsheet.web.sharing import qr_code

    if shared:
        print_light_on_dark(*qr_code(for_phones))
        print_message("If the phones are on another network of this computer, give its --address.")
    else:
        print_message("Only this computer can open it. For phones, add --share.")


def serve(listening: "Listening", to_open: str | None) -> None:
    """Open an address in the browser, and answer requests until Ctrl-C."""
    if to_open:
        threading.Thread(target=webbrowser.open, args=[to_open], daemon=True).start()
    listening.server.run()
    raise KeyboardInterrupt  # only Ctrl-C ends `run`, which swallows it
