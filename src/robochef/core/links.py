"""Fetching a link that a stranger sent: only http(s), only public addresses, and only so long and so large."""

import asyncio
import ipaddress
import socket
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple, Self

import aiohttp
from aiohttp.abc import AbstractResolver
from yarl import URL

from robochef.core.errors import Refusal
from robochef.core.formats.text_bytes import decode
from robochef.core.requests import MAX_RECIPE_LENGTH

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

SECONDS = 8.0
MAX_REDIRECTS = 5
MAX_LINK_LENGTH = 2000
USER_AGENT = "Mozilla/5.0 (compatible; RoboChef)"
PASTE = "Copy the recipe's text and paste it instead."
_REDIRECTS = frozenset({301, 302, 303, 307, 308})
# The IPv6 addresses in public use. The rest holds IPv4 addresses in disguise, and local ranges old and new.
_GLOBAL_UNICAST = ipaddress.ip_network("2000::/3")
_NAT64 = ipaddress.ip_network("64:ff9b::/96")
# Older Pythons take the first two for public. The last is a cloud's own service, at an address that looks public.
_NEVER = [ipaddress.ip_network(block) for block in ("192.0.0.0/24", "192.88.99.0/24", "168.63.129.16/32")]


def is_public(address: Address) -> bool:
    if isinstance(address, ipaddress.IPv6Address):
        if address in _NAT64:
            return is_public(ipaddress.IPv4Address(address.packed[-4:]))
        return address in _GLOBAL_UNICAST and address.is_global and not (address.sixtofour or address.teredo)
    return address.is_global and not address.is_multicast and not any(address in block for block in _NEVER)


class Page(NamedTuple):
    # Where the page was found, after any redirects.
    link: str
    body: bytes
    charset: str | None

    @property
    def text(self) -> str:
        return decode(self.body, self.charset)


class Unavailable(Refusal):
    """The site gave no page. `status` is None where it didn't answer at all."""

    def __init__(self, message: str, status: int | None = None, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.status, self.retry_after = status, retry_after


class _NotPublic(OSError):
    pass


class Fetcher:
    """`allow` says which addresses may be connected to."""

    def __init__(
        self,
        allow: Callable[[Address], bool] = is_public,
        resolver: AbstractResolver | None = None,
        seconds: float = SECONDS,
    ) -> None:
        self._allow, self._resolver, self._seconds = allow, resolver, seconds

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(resolver=self._resolver, socket_factory=self._open_socket),
            headers={"User-Agent": USER_AGENT, "Accept-Language": "en", "Accept-Encoding": "gzip, deflate"},
            cookie_jar=aiohttp.DummyCookieJar(),
            trust_env=False,
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    def _open_socket(self, target: Any) -> socket.socket:
        """Every connection starts here, with the very address that it goes to: no name or redirect gets around it."""
        family, kind, protocol, _, (host, *_) = target
        if not self._allow(ipaddress.ip_address(host)):
            raise _NotPublic("not a public address")
        return socket.socket(family, kind, protocol)

    async def fetch(
        self, link: str, limit: int = MAX_RECIPE_LENGTH, before: Callable[[URL], Awaitable[None]] | None = None
    ) -> Page:
        """`limit` caps the body once decompressed. `before` runs ahead of each request, outside the time allowed."""
        url, left = parse_link(link), self._seconds
        clock = asyncio.get_running_loop().time
        for _ in range(MAX_REDIRECTS + 1):
            if before:
                await before(url)
            started = clock()
            found = await self._request(url, limit, left)
            if isinstance(found, Page):
                return found
            url, left = parse_link(found, url), left - (clock() - started)
        raise Refusal(f"That link redirects more than {MAX_REDIRECTS} times. {PASTE}")

    async def _request(self, url: URL, limit: int, seconds: float) -> Page | str:
        """The page, or the place that it redirects to."""
        try:
            async with asyncio.timeout(seconds), self._session.get(url, allow_redirects=False) as response:
                if response.status in _REDIRECTS and "Location" in response.headers:
                    return response.headers["Location"]
                if response.status >= 300:
                    raise _refused(response)
                return Page(str(url), await _body(response, limit), response.charset)
        except TimeoutError:
            raise Unavailable(f"That site took more than {self._seconds:g} seconds to answer. {PASTE}") from None
        except aiohttp.InvalidURL:
            raise Refusal("That link's address is not a valid one.") from None
        except (aiohttp.ClientError, OSError, ValueError) as error:
            if "not a public address" in str(getattr(error, "os_error", "")):
                raise Refusal("That link leads to a private address, and I only fetch public web pages.") from None
            raise Unavailable(f"I couldn't reach {url.host}. Check the link, or paste the recipe's text.") from None


def parse_link(link: str, base: URL | None = None) -> URL:
    if len(link) > MAX_LINK_LENGTH:
        raise Refusal(f"That link is longer than {MAX_LINK_LENGTH:,} characters.")
    try:
        url = base.join(URL(link)) if base else URL(link)
        host = url.host
    except ValueError:
        raise Refusal("That link's address is not a valid one.") from None
    if url.scheme not in ("http", "https") or not host:
        raise Refusal("I only fetch links that start with http:// or https://.")
    if url.user or url.password:
        raise Refusal(f"I don't fetch links that hold a user name or a password. {PASTE}")
    return url.with_fragment(None)


async def _body(response: aiohttp.ClientResponse, limit: int) -> bytes:
    if response.content_type.startswith(("image/", "video/", "audio/", "application/pdf")):
        raise Refusal(f"That link is not a web page, but {response.content_type[:40]}. {PASTE}")
    too_large = Refusal(f"That page is larger than {limit // 1_000_000} MB. {PASTE}")
    if (response.content_length or 0) > limit:
        raise too_large
    body = bytearray()
    async for chunk in response.content.iter_chunked(1 << 16):
        body += chunk
        if len(body) > limit:
            raise too_large
    return bytes(body)


def _refused(response: aiohttp.ClientResponse) -> Unavailable:
    if response.status in (404, 410):
        return Unavailable("There is no page at that link. Check it, or paste the recipe's text.", response.status)
    wait = _seconds_until(response.headers.get("Retry-After", ""))
    return Unavailable(f"That site wouldn't give me the page (HTTP {response.status}). {PASTE}", response.status, wait)


def _seconds_until(retry_after: str) -> float | None:
    try:
        if retry_after.strip().isdigit():
            return float(retry_after)
        return max(0.0, (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return None


def fetch_page(link: str) -> tuple[str, str]:
    """The final link and the page's text, for a caller that isn't asynchronous."""

    async def fetch() -> Page:
        async with Fetcher() as fetcher:
            return await fetcher.fetch(link)

    def run() -> Page:
        # asyncio.run would go on to wait for a name lookup that has hung, past the time allowed.
        loop = asyncio.new_event_loop()
        try:
            return loop.run_until_complete(fetch())
        finally:
            loop.close()

    # On a thread of its own, as the caller's may already run a loop.
    with ThreadPoolExecutor(1) as thread:
        page = thread.submit(run).result()
    return page.link, page.text
