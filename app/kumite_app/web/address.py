"""Where the table listens, and the names that it answers to."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from kumite import Refusal
from kumite.words import quote

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Address:
    host: str = LOOPBACK
    public: str | None = None  # An origin, as `read_public_url` gives it.

    @property
    def private(self) -> bool:
        """Whether only this computer can connect."""
        number = _as_number(self.host)
        return number.is_loopback if number else self.host == "localhost"

    def url(self, port: int) -> str:
        """The origin to give the moderator."""
        number = _as_number(self.host)
        name = "localhost" if number and number.is_unspecified else self.host
        return self.public or f"http://{f'[{name}]' if ':' in name else name}:{port}"

    def answers_to(self, host_header: str) -> bool:
        """Whether to serve this host name. Unknown names are refused, to stop DNS rebinding."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
        except ValueError:
            return False
        if (number := _as_number(name)) and (number.is_loopback or not self.private):
            return True
        return name in ("localhost", self.host.lower(), urlsplit(self.public or "").hostname)


def _as_number(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def read_public_url(typed: str) -> str:
    """The origin, spelt as a browser would send it."""
    refusal = Refusal(
        f"{quote(typed)} is not the address of a whole site.",
        "Write one like https://table.example.org, with no path.",
    )
    try:
        parts = urlsplit(typed.strip().lower())
        port = parts.port
    except ValueError:
        raise refusal from None
    usual = {"http": 80, "https": 443}.get(parts.scheme)
    extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
    if not usual or not parts.hostname or extras:
        raise refusal
    return f"{parts.scheme}://{parts.netloc.removesuffix(f':{usual}') if port == usual else parts.netloc}"
