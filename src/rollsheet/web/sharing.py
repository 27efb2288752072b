"""Finding the address at which the phones in the room can reach this computer."""

import io
import re
import socket
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

import ifaddr
import segno

from rollsheet.errors import RollsheetError
from rollsheet.wording.phrases import shown

# Homes and schools use these networks. Any other may be open to the internet.
_LOCAL = [IPv4Network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VPN_NAMES = re.compile(
    r"(?i)^(u?tun|tap|wg|ppp|zt|ipsec|gpd|cscotun)|vpn|wireguard|wintun|tailscale|zerotier"
    r"|nordlynx|mullvad|proton|cloudflare|anyconnect|pangp|fortinet|juniper|sonicwall|zscaler"
)
_TUNNEL_PREFIX = 30  # a network this small has no room for a phone beside this computer
_ELSEWHERE = ("192.0.2.1", 9)  # reserved for examples, so only the default route leads there


class Address(NamedTuple):
    ip: str
    prefix: int
    adapter: str

    @property
    def is_local(self) -> bool:
        return any(IPv4Address(self.ip) in network for network in _LOCAL)

    @property
    def is_a_vpn(self) -> bool:
        return self.prefix >= _TUNNEL_PREFIX or bool(_VPN_NAMES.search(self.adapter))


def own_addresses() -> list[Address]:
    """List the IPv4 addresses of all adapters, even of those that are switched off."""
    return [
        Address(each.ip, each.network_prefix, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]


def address_of_default_route() -> str | None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_ELSEWHERE)  # with UDP, this picks a route and sends nothing
        except OSError:
            return None
        return str(probe.getsockname()[0])


def to_share(named: str | None) -> Address:
    """Give the address that was named, or else the default route's if phones can be on it."""
    addresses = {each.ip: each for each in own_addresses() if not IPv4Address(each.ip).is_loopback}
    if named in addresses:
        return addresses[named]
    default = addresses.get(address_of_default_route() or "")
    if named is not None:
        problem = f'--address "{shown(named)}" is not this computer\'s address on any network.'
    elif default is None:
        problem = "This computer is on no local network with a router. Join the phones' Wi-Fi."
    elif default.is_a_vpn:
        problem = (
            f"This computer's traffic goes through a VPN ({shown(default.adapter)}), which the "
            "phones are not on."
        )
    elif not default.is_local:
        problem = f"This computer's address, {default.ip}, may be open to the internet."
    else:
        return default
    lines = [f"{problem} You can also send the phones a file: rollsheet build -o game.html"]
    if addresses:
        lines.append("If the phones are on one of these networks, add its option:")
        lines += [f"  --address {each.ip}  ({shown(each.adapter)})" for each in addresses.values()]
    raise RollsheetError("\n".join(lines))


def qr_code(text: str) -> list[str]:
    """Give the lines of a QR code, to be printed white on black."""
    drawn = io.StringIO()
    segno.make_qr(text).terminal(drawn, compact=True)
    return drawn.getvalue().splitlines()


def qr_picture(text: str) -> bytes:
    """Draw a QR code as an SVG that scales."""
    drawn = io.BytesIO()
    segno.make_qr(text).save(drawn, kind="svg", light="white", omitsize=True)
    return drawn.getvalue()
