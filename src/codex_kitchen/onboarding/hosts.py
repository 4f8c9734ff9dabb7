"""Host names, out of lock files and settings."""

import ipaddress
import re
from collections.abc import Iterable

# A login before the host is passed over, so that it never reaches the config.
_HOST_OF_URL = re.compile(r"https?://(?:[^/\s\"']*@)?([\w.-]+)(?=[:/\s\"',|]|$)", re.ASCII)
_HOST = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_COMMENT = re.compile(r"(^|\s)#.*")


def hosts_in(texts: Iterable[str]) -> frozenset[str]:
    found = (host.lower() for text in texts for host in _HOST_OF_URL.findall(text))
    return frozenset(filter(may_be_proposed, found))


def hosts_after(key: str, text: str) -> frozenset[str]:
    """Those of the lines that match `key`. Others name home pages and sponsors, not downloads."""
    lines = (_COMMENT.sub("", line) for line in text.splitlines() if "://" in line)
    return hosts_in(line for line in lines if re.search(key, line))


def may_be_proposed(host: str) -> bool:
    """No pattern, and no link-local address, where clouds hand out credentials."""
    try:
        return not ipaddress.IPv4Address(host).is_link_local
    except ValueError:
        # A name that ends in a number is another spelling of an address.
        is_number = re.search(r"(^|\.)(\d+|0x[0-9a-f]*)$", host)
        return bool(_HOST.fullmatch(host)) and not is_number
