import asyncio
import gzip
import ipaddress

import pytest
from aiohttp import web

from robochef.core import links
from robochef.core.errors import Refusal
from robochef.core.formats.reader import read_recipe
from robochef.core.links import Fetcher, Unavailable, is_public, parse_link
from tests.loopback_site import StubResolver, answer, recipe_page, serve


@pytest.fixture
async def site():
    async with serve() as running:
        yield running


async def fetch(site, path, **options):
    async with site.fetcher(**options) as fetcher:
        return await fetcher.fetch(site.link(path))


# These are only classified. Nothing connects to them.
@pytest.mark.parametrize(
    "address",
    [
        *["0.0.0.0", "10.1.2.3", "100.64.0.1", "127.0.0.1", "169.254.0.1", "172.16.0.1", "192.168.1.1", "192.0.0.8"],
        *["224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1", "fec0::1", "fd00::1", "ff02::1", "::ffff:10.0.0.1"],
        *["::10.0.0.1", "64:ff9b::10.0.0.1", "2002:a00:1::", "2001::1"],
    ],
)
def test_a_local_or_disguised_address_is_not_public(address):
    assert not is_public(ipaddress.ip_address(address))


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::93.184.216.34"])
def test_an_ordinary_address_is_public(address):
    assert is_public(ipaddress.ip_address(address))


@pytest.mark.parametrize("link", ["file:///recipe.txt", "ftp://recipes.test/a", "http://", "http://a:b@recipes.test/"])
def test_only_plain_web_links_are_taken(link):
    with pytest.raises(Refusal):
        parse_link(link)


@pytest.mark.parametrize("host", ["recipes.test", "127.0.0.1", "[::ffff:127.0.0.1]", "2130706433", "127.1", "0x7f.1"])
async def test_the_default_guard_keeps_off_our_own_server_under_any_spelling(site, host):
    site.pages["/"] = "private"
    resolver = StubResolver({"recipes.test": "127.0.0.1", "0x7f.1": "127.0.0.1"})
    async with Fetcher(resolver=resolver) as fetcher:
        with pytest.raises(Refusal, match=r"private address|not a valid one"):
            await fetcher.fetch(site.link("/", host))
    assert site.hits == []


async def test_a_redirect_is_checked_like_the_link_itself(site):
    async with serve() as inside:
        site.pages["/a"] = answer(302, Location=inside.link("/secret", "127.0.0.1"))
        # Both servers are on loopback, so the first connection stands for the public one.
        verdicts = iter([True, False])
        async with Fetcher(lambda _: next(verdicts), StubResolver({"recipes.test": "127.0.0.1"})) as fetcher:
            with pytest.raises(Refusal, match="private address"):
                await fetcher.fetch(site.link("/a"))
        assert inside.hits == []
    site.pages["/b"] = answer(302, Location="file:///recipe.txt")
    with pytest.raises(Refusal, match="http://"):
        await fetch(site, "/b")
    assert site.paths == ["/a", "/b"]


async def test_redirects_are_followed_but_not_for_ever(site):
    site.pages |= {"/old": answer(301, Location="/new"), "/new": "crème", "/loop": answer(302, Location="/loop")}
    page = await fetch(site, "/old")
    assert (page.link, page.text) == (site.link("/new"), "crème")
    with pytest.raises(Refusal, match="redirects more than"):
        await fetch(site, "/loop")


async def test_a_proxy_in_the_environment_is_not_used(site, monkeypatch):
    async with serve() as proxy:
        monkeypatch.setenv("http_proxy", proxy.link("", "127.0.0.1"))
        monkeypatch.delenv("no_proxy", raising=False)
        site.pages["/"] = "direct"
        assert (await fetch(site, "/")).text == "direct"
        assert proxy.hits == []


async def test_the_size_is_capped_after_decompression(site):
    site.pages["/"] = answer(200, gzip.compress(bytes(20_000_000), 1), Content_Encoding="gzip")
    with pytest.raises(Refusal, match="larger than 5 MB"):
        await fetch(site, "/")


async def test_a_page_that_trickles_is_given_up(site):
    async def trickle(request):
        response = web.StreamResponse()
        await response.prepare(request)
        while True:
            await response.write(b"x")
            await asyncio.sleep(0.02)

    site.pages["/"] = trickle
    with pytest.raises(Unavailable, match="took more than"):
        await fetch(site, "/", seconds=0.2)


async def test_a_site_that_refuses_gets_the_advice_to_paste(site):
    site.pages |= {"/": answer(403), "/photo": answer(200, b"x", Content_Type="image/png")}
    for path in ("/", "/photo", "/missing"):
        with pytest.raises(Refusal, match="paste"):
            await fetch(site, path)


async def test_the_reader_fetches_a_bare_link(site, monkeypatch):
    site.pages["/pasta"] = recipe_page("Egg Pasta")
    monkeypatch.setattr(links, "Fetcher", site.fetcher)
    recipe = await asyncio.to_thread(read_recipe, f" <{site.link('/pasta')}>\n")
    assert (recipe.title, recipe.source, len(recipe.lines)) == ("Egg Pasta", site.link("/pasta"), 2)
