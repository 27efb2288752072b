"""Which of this computer's addresses the phones in the room can reach, and one as a QR code."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno

from rollsheet.errors import RollsheetError

# Those that homes and schools use, the likeliest first. Any other may be open to the internet.
_LOCAL = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"(?i)^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|u?tun|tap|wg|ppp|zt|ipsec)"
    r"|virtualbox|vmware|hyper-v|wsl|vpn|wireguard|wintun|tailscale|zerotier"
)
_WIRELESS = re.compile(r"(?i)^wl|wi-?fi|wireless")
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def own_addresses() -> list[tuple[str, str]]:
    """Each adapter's name with each of its IPv4 addresses."""
    adapters = ifaddr.get_adapters()
    return [(a.nice_name, x.ip) for a in adapters for x in a.ips if isinstance(x.ip, str)]


def to_share(addresses: Iterable[tuple[str, str]]) -> list[str]:
    """The best first. None of a container, a virtual machine or a VPN, which no phone is on."""
    found = [
        (not _WIRELESS.search(adapter), place, address)
        for adapter, address in addresses
        for place, network in enumerate(_LOCAL)
        if IPv4Address(address) in network and not _VIRTUAL.search(adapter)
    ]
    if not found:
        raise RollsheetError(
            "This computer is on no local network, so there is nobody to share with. Join the "
            "phones' Wi-Fi, or send them a file: rollsheet build -o game.html"
        )
    return [*dict.fromkeys(address for _, _, address in sorted(found))]


def qr_code(text: str) -> list[str]:
    """Lines to print dark on light. Each character is two of its squares."""
    rows = [[*row] for row in segno.make_qr(text).matrix_iter(border=4)]
    rows.append([0] * len(rows))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_BLOCKS[each] for each in zip(*pair, strict=True)) for pair in pairs]
