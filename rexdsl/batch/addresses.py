"""Keeping a public site from redirecting a request into a private network."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

import httpx

from rexdsl.errors import PageError

_NAT64 = ip_network("64:ff9b::/96")


def is_public(address: str) -> bool:
    """Whether an IP address is on the open internet, however it is wrapped.

    >>> [is_public(it) for it in ("1.1.1.1", "10.0.0.1", "::ffff:127.0.0.1", "64:ff9b::a00:1")]
    [True, False, False, False]
    """
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        ip = ip.ipv4_mapped or ip.sixtofour or (IPv4Address(ip.packed[-4:]) if ip in _NAT64 else ip)
    return ip.is_global and not ip.is_multicast


def came_from_private(response: httpx.Response) -> bool:
    """Both the name and the connection must say so: a name can be made to change, and a proxy is often private."""
    stream = response.extensions.get("network_stream")
    peer = stream.get_extra_info("server_addr") if stream else None
    addresses = _resolve(response.url)
    return bool(addresses) and not any(map(is_public, [*addresses, *([peer[0]] if peer else [])]))


def require_public(url: httpx.URL) -> None:
    if not (addresses := _resolve(url)):
        raise PageError(f"refused a redirect to {url.host}, whose address cannot be found")
    for address in addresses:
        _refuse_private(url, address)


class PeerCheck:
    """An httpx `trace` hook that checks the address connected to, in case the name has changed its answer."""

    def __init__(self, url: httpx.URL) -> None:
        self._url, self._is_direct = url, False

    def __call__(self, event: str, info: dict[str, Any]) -> None:
        if event == "connection.connect_tcp.started":
            self._is_direct = info["host"] == self._url.raw_host.decode()  # else it is the user's proxy
        elif event == "connection.connect_tcp.complete" and self._is_direct:
            try:
                _refuse_private(self._url, info["return_value"].get_extra_info("server_addr")[0])
            except PageError:
                info["return_value"].close()
                raise


def _refuse_private(url: httpx.URL, address: str) -> None:
    if not is_public(address):
        raise PageError(f"refused a redirect from a public host to a private address ({url.host})")


def _resolve(url: httpx.URL) -> list[str]:
    try:
        return [str(found[4][0]) for found in socket.getaddrinfo(url.raw_host.decode(), None, type=socket.SOCK_STREAM)]
    except (OSError, UnicodeError):
        return []
