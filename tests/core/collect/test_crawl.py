import gzip
import json
from itertools import pairwise

import pytest
from aiohttp import web

from robochef.core.collect.corpus import Corpus
from robochef.core.collect.crawl import Crawl
from robochef.core.collect.sitemap import links_in
from robochef.core.errors import Refusal
from robochef.core.terms import Cuisine
from robochef.models.training.records import SPLITS, read_split
from tests.loopback_site import answer, recipe_page, serve


def sitemap(links, root="urlset", entry="url"):
    entries = "".join(f"<{entry}><loc>{link}</loc></{entry}>" for link in links)
    return f'<?xml version="1.0"?><{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'


@pytest.fixture
async def site():
    async with serve() as running:
        running.pages |= {f"/r/{name}": recipe_page(name, recipeCategory="Desserts") for name in "abc"}
        yield running


@pytest.fixture
def out(tmp_path):
    return tmp_path / "corpus.jsonl"


async def crawl(site, out, *paths, delay=0, **options):
    return await Crawl(Corpus(out), delay, **options).run(map(site.link, paths), site.fetcher())


def titles(out):
    return [json.loads(line)["title"] for line in out.read_text().splitlines()]


async def test_an_index_of_sitemaps_gives_a_corpus_that_training_reads(site, out):
    site.pages["/index.xml"] = sitemap([site.link("/posts.xml.gz")], "sitemapindex", "sitemap")
    site.pages["/posts.xml.gz"] = gzip.compress(sitemap(map(site.link, ["/r/a", "/r/b", "/r/a", "/about"])).encode())
    await crawl(site, out, "/index.xml", match="/r/", cuisine=Cuisine.THAI)
    records = [record for split in SPLITS for record in read_split(out, split)]
    assert [(r.title, r.source, r.cuisine, r.course) for r in records] == [
        (name, "recipes.test", "thai", "dessert") for name in "ab"
    ]
    assert records[0].ingredients == ["2 cups flour", "2 eggs"]
    assert records[0].group == records[1].group
    assert site.paths == ["/robots.txt", "/index.xml", "/posts.xml.gz", "/r/a", "/r/b"]


async def test_robots_txt_is_obeyed_through_a_redirect_too(site, out):
    site.pages |= {"/robots.txt": "User-agent: *\nDisallow: /*/b$", "/moved": answer(301, Location="/r/b")}
    tally = await crawl(site, out, "/r/a", "/r/b", "/moved")
    assert titles(out) == ["a"]
    assert "/r/b" not in site.paths
    assert tally.skipped.total() == 2


async def test_nothing_is_fetched_while_robots_txt_is_down(site, out):
    site.pages["/robots.txt"] = answer(500)
    tally = await crawl(site, out, "/r/a", "/r/b")
    assert (site.paths, tally.postponed.total()) == (["/robots.txt"], 2)


@pytest.mark.parametrize(("robots", "delay"), [("", 0.15), ("User-agent: *\nCrawl-delay: 0.15", 0)])
async def test_requests_to_one_host_are_spaced(site, out, robots, delay):
    site.pages["/robots.txt"] = robots
    await crawl(site, out, "/r/a", "/r/b", "/r/c", delay=delay)
    assert site.hits[-1][1] - site.hits[1][1] > 0.15


async def test_hosts_are_crawled_side_by_side(site, out):
    links = [site.link("/r/a"), site.link("/r/b"), site.link("/r/c", "other.test")]
    await Crawl(Corpus(out), 0.1).run(links, site.fetcher())
    assert site.paths[:2] == ["/robots.txt", "/robots.txt"]
    assert sorted(titles(out)) == ["a", "b", "c"]


async def test_retry_after_is_waited_out(site, out):
    async def busy_once(request):
        site.pages["/r/a"] = recipe_page("a")
        return web.Response(status=429, headers={"Retry-After": "1"})

    site.pages["/r/a"] = busy_once
    await crawl(site, out, "/r/a")
    assert titles(out) == ["a"]
    assert max(later[1] - earlier[1] for earlier, later in pairwise(site.hits)) >= 1


async def test_a_site_that_asks_for_hours_is_left_for_the_next_run(site, out):
    site.pages["/r/a"] = answer(503, Retry_After="Fri, 01 Jan 2100 00:00:00 GMT")
    tally = await crawl(site, out, "/r/a", "/r/b")
    assert (site.paths, tally.postponed.total()) == (["/robots.txt", "/r/a"], 2)


async def test_a_second_run_fetches_only_what_is_left(site, out):
    site.pages |= {"/map": sitemap(map(site.link, ["/about", "/r/a", "/r/b", "/r/c"])), "/about": "<html>Hi</html>"}
    await crawl(site, out, "/map", limit=1)
    with out.open("a") as file:
        file.write('{"id": "cut short by a cra')
    site.hits.clear()
    tally = await crawl(site, out, "/map")
    assert titles(out) == ["a", "b", "c"]
    assert (site.paths, tally.done_before) == (["/robots.txt", "/map", "/r/b", "/r/c"], 2)


def test_a_file_that_is_no_corpus_is_left_alone(out):
    out.write_text("my notes")
    with pytest.raises(Refusal, match="won't add"):
        Corpus(out)
    assert out.read_text() == "my notes"


def test_links_are_found_in_a_list_of_any_layout():
    text = 'Links\r\n\r\nname,url\n"Pie","https://a.test/pie_(apple)"\n- [Soup](http://a.test/soup?x=1).\n'
    assert links_in(text) == ["https://a.test/pie_(apple)", "http://a.test/soup?x=1"]
