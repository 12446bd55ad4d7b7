"""The page, in a real browser."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import esrel
from tests.sample import WIKI
from tests.serving import serving

pytestmark = pytest.mark.slow
MARKUP = '<img src=x onerror="document.title=1">'


@pytest.fixture(scope="module")
def front():
    esrel.build(WIKI, "page", workers=1, learn=False)
    esrel.build([esrel.Article("markup", f"Quoin {MARKUP}", f"A quoin {MARKUP}")], "page", append=True)
    esrel.build(WIKI, "unlearned", workers=1, learn=False)
    with serving("--index", "page", "--also", "unlearned") as (url, _):
        yield url


@pytest.fixture(scope="module")
def browser():
    path = (
        shutil.which("chromium") or shutil.which("google-chrome") or pytest.skip("Chromium is not installed")
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, front):
    """It may ask no other server for anything, and no script may fail."""
    page, faults = browser.new_page(base_url=front), []
    page.on("pageerror", lambda fault: faults.append(fault))
    page.on("request", lambda request: request.url.startswith((front, "blob:")) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


def test_a_word_by_keyboard_with_suggestions_links_and_the_back_button(page):
    page.goto("/?view=word")
    expect(page.get_by_label("Word or phrase")).to_be_focused()
    page.keyboard.type("spar")
    expect(page.locator("datalist option").first).to_have_attribute("value", "sparrow")
    page.keyboard.type("row\n")
    expect(page.locator(".wide .bar").first).to_have_attribute("title", re.compile("tfidf.*bold"))
    page.locator("section", has_text="Broader").get_by_role("link", name="bird", exact=True).click()
    expect(page.locator("section", has_text="Narrower")).to_contain_text("eagle")
    assert page.url.endswith("word=bird")
    page.go_back()
    expect(page.get_by_label("Word or phrase")).to_have_value("sparrow")


def test_two_words_have_their_sets_drawn_to_scale(page):
    page.goto("/?view=pair&a=sparrow&b=bird")
    expect(page.locator(".verdict")).to_have_text("sparrow is a kind of bird")
    expect(page.locator("blockquote").first).to_contain_text("A sparrow is")
    small, large = (float(circle.get_attribute("r")) for circle in page.locator("circle").all())
    counts = page.request.get("/api/hypernymy?a=sparrow&b=bird").json()
    assert (small / large) ** 2 == pytest.approx(counts["count_a"] / counts["count_b"])


def test_a_search_shows_its_repair_and_markup_stays_text(page):
    page.goto("/?view=search&query=quion")
    expect(page.locator(".notice")).to_have_text("Read quion as quoin.")
    expect(page.locator("section", has_text="Before")).to_contain_text("Nothing was found")
    expect(page.locator("h3")).to_have_text(f"Quoin {MARKUP}")
    assert page.locator("main img").count() == 0


def test_a_taxonomy_can_be_downloaded(page):
    page.goto("/?view=taxonomy")
    page.get_by_label("Terms").fill("bird\nowl\neagle")
    page.get_by_role("button").click()
    expect(page.locator(".tree .tree a")).to_have_text(["eagle", "owl"])
    with page.expect_download() as download:
        page.get_by_text("SKOS").click()
    assert Path(download.value.path()).read_text().count("skos:broader") == 2


@pytest.mark.parametrize(
    ("query", "cure"), [("word=unheard", "spelling"), ("word=oak&index=unlearned", "esrel learn")]
)
def test_it_says_what_to_do(page, query, cure):
    page.goto(f"/?view=word&{query}")
    expect(page.get_by_role("alert")).to_contain_text(cure)


def test_the_apis_page_can_send_a_request(page):
    page.goto("/api/")
    page.get_by_text("GET /api/info").click()
    page.get_by_role("button", name="Send").first.click()
    expect(page.locator("pre").first).to_contain_text('"articles": 132')


@pytest.mark.parametrize(
    "query", ["query=hot+drink", "view=word&word=coffee", "view=pair&a=oak&b=tree", "view=api"]
)
def test_it_fits_a_phone(page, query):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"/?{query}")
    expect(page.locator(".card").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
