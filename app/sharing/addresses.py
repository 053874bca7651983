"""Where phones may find this computer."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lxc|tun|tap|utun|wg|zt|ppp)"
    r"|vbox|vmnet|vmware|virtual(box| ethernet)|vpn|tailscale",
    re.IGNORECASE,
)


class Address(NamedTuple):
    host: str
    adapter: str


def addresses() -> list[Address]:
    """The likeliest first: a real adapter on a home network."""
    found = [
        Address(one.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str)
        and not (IPv4Address(one.ip).is_loopback or IPv4Address(one.ip).is_link_local)
    ]
    return sorted(found, key=_unlikeliness)


def authority(host: str, port: int) -> str:
    """As a browser writes it."""
    name = f"[{host}]" if ":" in host else host.lower()
    return name if port == 80 else f"{name}:{port}"


def _unlikeliness(address: Address) -> tuple[bool, bool, bool]:
    return (
        bool(_VIRTUAL.search(address.adapter)),
        not IPv4Address(address.host).is_private,
        not address.host.startswith("192.168."),
    )
