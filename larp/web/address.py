"""The laptop's address on the venue's network, found by listing interfaces and never by calling out."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from larp.store.folder import DataFolder

_EVERYWHERE = ("", "0.0.0.0", "::")
_VIRTUAL_ADAPTERS = re.compile(
    r"docker|virtual|vmware|hyper-v|vethernet|wsl|tailscale|zerotier|wireguard|wintun|vpn|parallels"
    r"|^(br-|bridge\d{3}|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]br|incusbr|mpqemubr|podman|cni|u?tun|tap|wg|zt)",
    re.IGNORECASE,
)
# Where VirtualBox, libvirt and Parallels put their own networks, whatever the adapter is called.
_VIRTUAL_NETWORKS = [
    IPv4Network(f"{start}.0/24") for start in ("192.168.56", "192.168.122", "10.211.55", "10.37.129")
]


@dataclass(frozen=True)
class Candidate:
    ip: IPv4Address
    adapter: str

    @property
    def doubt(self) -> str:
        """Why phones may not reach it, if they may not."""
        if self.ip.is_link_local:
            return f"{self.ip} is what an adapter calls itself when it hasn't joined a network."
        if _VIRTUAL_ADAPTERS.search(self.adapter) or any(self.ip in one for one in _VIRTUAL_NETWORKS):
            return f"{self.ip} seems to belong to a virtual machine or a VPN ({self.adapter})."
        return ""

    @property
    def rank(self) -> tuple[object, ...]:
        ip = self.ip
        return (ip.is_link_local, bool(self.doubt), not ip.is_private, not str(ip).startswith("192."), ip)


def candidates() -> list[Candidate]:
    """The likeliest first: a travel router's kind of address."""
    found = (
        Candidate(IPv4Address(one.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str)
    )
    return sorted((one for one in found if not one.ip.is_loopback), key=lambda one: one.rank)


def lan_address() -> str | None:
    return next((str(one.ip) for one in candidates()), None)


def url_of(host: str, port: int) -> str:
    """Where others reach a server that listens on this host."""
    if host in _EVERYWHERE:
        host = lan_address() or "127.0.0.1"
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


@dataclass(frozen=True)
class Address:
    """Called, it gives the address for cards and invitations as it is now."""

    folder: DataFolder
    host: str
    port: int

    def __call__(self) -> str:
        used = self.in_use
        return self.folder.config.base_url.rstrip("/") or url_of(
            str(used.ip) if used else self.host, self.port
        )

    @property
    def choices(self) -> list[Candidate]:
        """None if `--host` or `base_url` has settled it."""
        return candidates() if self.host in _EVERYWHERE and not self.folder.config.base_url else []

    @property
    def in_use(self) -> Candidate | None:
        """The one chosen at the desk, for as long as the laptop has it."""
        chosen = self.folder.chosen_address
        return min(self.choices, key=lambda one: str(one.ip) != chosen, default=None)

    @property
    def warning(self) -> str:
        used = self.in_use
        if not (used and used.doubt):
            return ""
        return f"{used.doubt} Phones may not reach it. Join the venue's Wi-Fi before you print cards."
