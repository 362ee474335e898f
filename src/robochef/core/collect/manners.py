"""Fetching as a site asks to be fetched: within its robots.txt, no faster than it allows, and later when it says so."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass, field

from protego import Protego
from yarl import URL

from robochef.core.errors import Refusal
from robochef.core.links import Fetcher, Page, Unavailable

ROBOT = "RoboChef"
TRIES = 3
# A site that asks for a longer pause than this is left for the next run.
LONGEST_WAIT = 600.0
_BUSY = frozenset({429, 503})


class Disallowed(Refusal):
    pass


@dataclass
class _Host:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The event loop's time before which nothing more may be asked of it.
    ready_at: float = 0.0
    delay: float = 0.0
    # Why it is left alone for the rest of this run.
    closed: str = ""


class PoliteFetcher:
    def __init__(self, fetcher: Fetcher, delay: float) -> None:
        self._fetcher, self._delay = fetcher, delay
        self._hosts: dict[str | None, _Host] = defaultdict(_Host)
        self._robots: dict[URL, asyncio.Task[Protego]] = {}

    async def fetch(self, link: str, limit: int) -> Page:
        return await self._fetch(link, limit, obey=True)

    async def _fetch(self, link: str, limit: int, obey: bool) -> Page:
        asked: list[URL] = []

        async def before(url: URL) -> None:
            if obey:
                await self._check_robots(url)
            await self._wait_turn(self._hosts[url.host])
            asked.append(url)

        tries = 0
        while True:
            try:
                return await self._fetcher.fetch(link, limit, before)
            except Unavailable as error:
                tries += 1
                if error.status not in _BUSY:
                    raise
                self._back_off(self._hosts[asked[-1].host], error, tries)

    def _back_off(self, host: _Host, error: Unavailable, tries: int) -> None:
        wait = self._delay * 4**tries if error.retry_after is None else error.retry_after
        host.ready_at = max(host.ready_at, asyncio.get_running_loop().time() + wait)
        if wait > LONGEST_WAIT or tries >= TRIES:
            host.closed = "The site is busy and asks us to come back later."

    async def _wait_turn(self, host: _Host) -> None:
        clock = asyncio.get_running_loop().time
        async with host.turn:
            while not host.closed and clock() < host.ready_at:  # noqa: ASYNC110 (the time moves if the site asks)
                await asyncio.sleep(host.ready_at - clock())
            if host.closed:
                raise Unavailable(host.closed)
            host.ready_at = clock() + max(self._delay, host.delay)

    async def _check_robots(self, url: URL) -> None:
        origin = url.origin()
        if origin not in self._robots:
            self._robots[origin] = asyncio.create_task(self._read_robots(origin))
        if not (await self._robots[origin]).can_fetch(str(url), ROBOT):
            raise Disallowed("The site's robots.txt does not allow it.")

    async def _read_robots(self, origin: URL) -> Protego:
        """As RFC 9309 has it: no file means no rules, and a file that can't be reached means no crawling."""
        try:
            page = await self._fetch(str(origin / "robots.txt"), 1_000_000, obey=False)
        except Unavailable as error:
            if not (error.status and 400 <= error.status < 500):
                raise Unavailable("The site's robots.txt can't be read.") from None
            return Protego.parse("")
        rules, host = Protego.parse(page.text), self._hosts[origin.host]
        host.delay = rules.crawl_delay(ROBOT) or 0.0
        host.ready_at = max(host.ready_at, asyncio.get_running_loop().time() + host.delay)
        if host.delay > LONGEST_WAIT:
            host.closed = "The site's robots.txt asks for more than ten minutes between pages."
        return rules
