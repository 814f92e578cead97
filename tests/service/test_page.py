"""Drive the page in Chromium. Set SCREENSHOTS to a folder to keep pictures of it."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
MARKUP = "<img src=x onerror=alert(1)>"

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, server):
    page = browser.new_page(viewport={"width": 1180, "height": 800})
    faults = []
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda sent: server.url in sent.url or faults.append(sent.url))
    page.goto(server.url)
    yield page
    page.close()
    assert faults == []


def submit(page, section, **fields):
    for name, value in fields.items():
        page.fill(f"#{section} [name={name}]", value)
    page.click(f"#{section} button")
    return page.locator(f"#{section} .result")


def keep_picture(page, name):
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder, name), full_page=True)


def test_english_lookup_text_and_download(page):
    result = submit(page, "lookup", noun="furniture")
    expect(result.locator(".verdict")).to_have_text("uncountable")
    countable, uncountable = (result.locator(".fill").nth(n).bounding_box() for n in (0, 1))
    assert uncountable["width"] > 5 * countable["width"]

    text = "She gave me an advice: write a paper, buy some paper, and never lose the paper."
    result = submit(page, "analyze", text=text)
    expect(result.locator(".marked mark")).to_have_class(["clash", "count", "mass", "ambiguous"])
    expect(result.locator("li")).to_contain_text("a piece of advice")

    with page.expect_download() as download:
        result = submit(page, "export", words="scissors\nzorvatinib\n")
    assert download.value.suggested_filename == "nounwise.tdl"
    assert download.value.path().read_text().startswith("scissors_n1 := n_-_c-pl_le")
    expect(result.locator("li")).to_have_text("zorvatinib: no usable evidence")
    keep_picture(page, "page.png")


def test_german_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    page.emulate_media(color_scheme="dark")
    page.check("[value=de]")
    result = submit(page, "lookup", noun="Interesse")
    expect(result).to_contain_text("an + dative")
    submit(page, "lookup", preposition="für")
    expect(result.locator(".verdict")).to_have_text("complement")
    result = submit(page, "analyze", text="Das Interesse an Musik verbindet die Menschen in Bern.")
    expect(result.locator(".marked .complement")).to_have_text("Interesse")
    page.click("#export summary")
    page.select_option("select", "tdl")
    with page.expect_download() as download:
        submit(page, "export", words="Interesse an\nUmgang", types="relational: pp-noun")
    assert "Umgang_mit_n1 := pp-noun" in download.value.path().read_text("utf-8")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    keep_picture(page, "phone.png")


def test_the_keyboard_is_enough(page):
    for key in ["Tab", "Tab", "ArrowRight", "Tab", *"Umgang", "Tab", *"mit", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#lookup h3")).to_have_text("Umgang mit")


def test_users_text_stays_text(page):
    text = f"😀😀 {MARKUP} We fed the dog."
    result = submit(page, "analyze", text=text)
    expect(result.locator(".marked")).to_have_text(text)
    expect(result.locator(".marked mark").last).to_have_text("dog")
    expect(submit(page, "lookup", noun=MARKUP).locator("h3")).to_have_text(MARKUP)
    expect(submit(page, "export", words=MARKUP)).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0


def test_an_error_is_shown_in_the_services_words(page):
    expect(submit(page, "lookup", noun="  ").locator(".error")).to_contain_text("blank")
