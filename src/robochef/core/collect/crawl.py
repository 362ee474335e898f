"""The crawl: one queue for each host, several hosts at a time."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from robochef.core.collect.corpus import Corpus
from robochef.core.collect.manners import Disallowed, PoliteFetcher
from robochef.core.collect.sitemap import MAX_BYTES, read_sitemap
from robochef.core.errors import Refusal
from robochef.core.formats.reader import build, read_drafts
from robochef.core.formats.text_bytes import TOO_LARGE
from robochef.core.links import PASTE, Fetcher, Page, Unavailable, parse_link
from robochef.core.recipe import Recipe
from robochef.core.requests import MAX_RECIPE_LENGTH
from robochef.core.terms import Cuisine

HOSTS_AT_ONCE = 8
MAX_LINKS = 500_000
MAX_SITEMAP_DEPTH = 3


@dataclass
class Tally:
    links: int = 0
    visited: int = 0
    recipes: int = 0
    done_before: int = 0
    # By reason. A page that is `postponed` is tried again by the next run.
    skipped: Counter[str] = field(default_factory=Counter)
    postponed: Counter[str] = field(default_factory=Counter)


@dataclass
class Crawl:
    """`match` keeps only the sitemap links that hold it. `cuisine` tags the recipes whose pages name none."""

    corpus: Corpus
    delay: float = 1.0
    limit: int | None = None
    match: str = ""
    cuisine: Cuisine | None = None
    report: Callable[[Tally], None] = lambda _: None

    async def run(self, links: Iterable[str], fetcher: Fetcher) -> Tally:
        self._tally = Tally()
        self._seen: set[str] = set()
        self._queues: dict[str | None, deque[tuple[str, int]]] = {}
        self._slots = asyncio.Semaphore(HOSTS_AT_ONCE)
        async with fetcher, asyncio.TaskGroup() as self._tasks:
            self._fetcher = PoliteFetcher(fetcher, self.delay)
            for link in links:
                self._add(link, 0)
        return self._tally

    @property
    def _is_full(self) -> bool:
        return self.limit is not None and self._tally.recipes >= self.limit

    def _add(self, link: str, depth: int) -> None:
        try:
            url = parse_link(link)
            if len(self._seen) >= MAX_LINKS:
                raise Refusal(f"A run takes at most {MAX_LINKS:,} links.")
        except Refusal as refusal:
            self._tally.skipped[str(refusal)] += 1
            return
        if (link := str(url)) in self._seen:
            return
        self._seen.add(link)
        if link in self.corpus.done:
            self._tally.done_before += 1
            return
        self._tally.links += 1
        if url.host not in self._queues:
            self._queues[url.host] = deque()
            self._tasks.create_task(self._work(url.host))
        self._queues[url.host].append((link, depth))

    async def _work(self, host: str | None) -> None:
        queue = self._queues[host]
        async with self._slots:
            while queue and not self._is_full:
                await self._visit(*queue.popleft())
                self._tally.visited += 1
                self.report(self._tally)
        del self._queues[host]

    async def _visit(self, link: str, depth: int) -> None:
        try:
            page = await self._fetcher.fetch(link, MAX_BYTES)
            if sitemap := read_sitemap(page.body):
                if depth >= MAX_SITEMAP_DEPTH:
                    raise Refusal("The sitemaps are nested too deeply.")
                for found in sitemap.links:
                    if sitemap.is_index or self.match in found:
                        self._add(found, depth + 1)
                return
            recipes = await asyncio.to_thread(self._read, page)
        except Refusal as refusal:
            gone = not isinstance(refusal, Unavailable) or refusal.status in (404, 410)
            reason = str(refusal).removesuffix(PASTE).partition(". ")[0].rstrip(". ")
            (self._tally.skipped if gone else self._tally.postponed)[reason] += 1
            # The site may change its rules, and asking robots.txt again costs it nothing.
            if gone and depth and not isinstance(refusal, Disallowed):
                self.corpus.add(link, [])
            return
        if not self._is_full:
            self._tally.recipes += self.corpus.add(link, recipes)

    def _read(self, page: Page) -> list[Recipe]:
        if len(page.body) > MAX_RECIPE_LENGTH:
            raise Refusal(TOO_LARGE)
        drafts = [draft for draft in read_drafts(page.text, page.link, by_text=False) if draft.steps]
        if not drafts:
            raise Refusal("The recipe has no steps.")
        recipes = map(build, drafts)
        return [r.model_copy(update={"source": page.link, "cuisine": r.cuisine or self.cuisine}) for r in recipes]
