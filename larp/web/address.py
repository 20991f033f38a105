"""The laptop's address on the venue's network, found by listing interfaces and never by calling out."""

import ipaddress

import ifaddr

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "utun",
    "tun",
    "tap",
    "tailscale",
    "wsl",
    "virtual",
)


def lan_address() -> str | None:
    """A travel router's kind of address is preferred, and a virtual machine's or a VPN's comes last."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = any(sign in adapter.nice_name.lower() for sign in _VIRTUAL)
        for address in (ipaddress.ip_address(one.ip) for one in adapter.ips if isinstance(one.ip, str)):
            if not address.is_loopback:
                rank = (
                    virtual,
                    address.is_link_local,
                    not address.is_private,
                    not str(address).startswith("192."),
                )
                found.append((rank, str(address)))
    return min(found)[1] if found else None


def url_of(host: str, port: int) -> str:
    """Where others reach a server that listens on this host."""
    if host in ("", "0.0.0.0", "::"):
        host = lan_address() or "127.0.0.1"
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"
