"""A recipe site on a loopback port, and a fetcher that can reach that address and no other."""

import ipaddress
import json
import socket
import time
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.abc import AbstractResolver

from robochef.core.links import Fetcher

HOME = ipaddress.ip_address("127.0.0.1")


class StubResolver(AbstractResolver):
    """Answers from a table, so that no test asks a name server."""

    def __init__(self, names):
        self.names = names

    async def resolve(self, host, port=0, family=socket.AF_INET):
        if host not in self.names:
            raise OSError(f"{host} is unknown")
        address = self.names[host]
        kind = socket.AF_INET6 if ":" in address else socket.AF_INET
        return [{"hostname": host, "host": address, "port": port, "family": kind, "proto": 0, "flags": 0}]

    async def close(self):
        pass


def recipe_page(title, lines=("2 cups flour", "2 eggs"), steps=("Mix the flour and the eggs.",), **more):
    node = {"@context": "https://schema.org", "@type": "Recipe", "name": title, **more}
    node |= {"recipeIngredient": list(lines), "recipeInstructions": list(steps)}
    return f'<!doctype html><html><head><script type="application/ld+json">{json.dumps(node)}</script></head></html>'


class Site:
    """`pages` maps a path to its text or bytes, or to a handler. `hits` holds the (path, time) of each request."""

    def __init__(self):
        self.pages, self.hits, self.port = {}, [], 0

    def link(self, path, host="recipes.test"):
        return f"http://{host}:{self.port}{path}"

    @property
    def paths(self):
        return [path for path, _ in self.hits]

    def fetcher(self, **options):
        names = {"recipes.test": str(HOME), "other.test": str(HOME)}
        return Fetcher(allow=lambda address: address == HOME, resolver=StubResolver(names), **options)

    async def handle(self, request):
        self.hits.append((request.path, time.monotonic()))
        page = self.pages.get(request.path)
        if callable(page):
            return await page(request)
        if page is None:
            return web.Response(status=404)
        return web.Response(body=page.encode() if isinstance(page, str) else page, content_type="text/html")


def answer(status, body=None, **headers):
    async def handle(request):
        return web.Response(status=status, body=body, headers={k.replace("_", "-"): v for k, v in headers.items()})

    return handle


@asynccontextmanager
async def serve():
    site = Site()
    runner = web.ServerRunner(web.Server(site.handle, handler_cancellation=True), shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, str(HOME), 0).start()
    site.port = runner.addresses[0][1]
    try:
        yield site
    finally:
        await runner.cleanup()
