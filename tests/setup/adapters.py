"""Network adapters as `ifaddr` reports them."""

from ipaddress import ip_interface

import ifaddr


def adapter(name, *addresses, description=None):
    """Windows puts its description on the adapter, and the name that people see on each address."""
    ips = [
        ifaddr.IP(
            str(each.ip) if each.version == 4 else (str(each.ip), 0, 0),
            each.network.prefixlen,
            name,
        )
        for each in map(ip_interface, addresses)
    ]
    return ifaddr.Adapter(name, description or name, ips)


def windows(name, description, address):
    return adapter(name, "fe80::1c2d/64", address, description=description)


WIFI = adapter("en0", "fe80::1/64", "192.168.1.5/24")
VPN = adapter("utun4", "10.8.0.2/32")
