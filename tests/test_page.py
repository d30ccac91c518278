"""The HTML page, in a real browser."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.stored import HOSTILE, RUN, keep, keep_hostile_names

QUIET = "--disable-quic --disable-background-networking --disable-component-update --disable-sync"


@pytest.fixture
def browser():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (program and driver):
        pytest.skip("chromium and chromedriver are not both installed")
    options = webdriver.ChromeOptions()
    options.binary_location = program
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for flag in ["--headless", "--disable-gpu", "--no-first-run", *QUIET.split(), *as_root]:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as started:
        yield started


def set_width(browser, width):
    metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)


def test_the_page_sorts_filters_and_keeps_text_as_text(kpqc, browser):
    keep(*RUN)
    keep_hostile_names()
    assert kpqc("report --format html --output page.html --reference").status == 0
    browser.get(Path("page.html").resolve().as_uri())
    run = browser.execute_script

    assert run("return document.querySelector('main > *').id") == "summary"
    assert run("return document.scripts.length") == 1
    assert HOSTILE in run("return document.querySelector('#sizes').textContent")
    assert run("return performance.getEntriesByType('resource').length") == 0
    for width in (360, 1440):
        set_width(browser, width)
        assert run("return document.documentElement.scrollWidth") <= width
    for name in ("pareto", "ram", "signing"):
        assert browser.find_element(By.CSS_SELECTOR, f"#plot-{name} .panel svg").size["width"] > 300

    table = browser.find_element(By.XPATH, "//*[@id='rankings']//table[.//td='smaugt1']")

    def column(number):
        shown = "[...arguments[0].tBodies[0].rows].filter((row) => row.offsetHeight)"
        return run(f"return {shown}.map((row) => row.cells[{number}].textContent)", table)

    def click(title):
        button = table.find_element(By.XPATH, f".//button[.='{title}']")
        run("arguments[0].scrollIntoView({block: 'center'})", button)
        button.click()

    click("cycles")
    assert column(4) == ["~240,000", "†392,224", "†642,096", "~720,000", "†1,018,976"]
    click("ms")
    click("ms")
    assert column(5) == ["~30.00", "~10.00", "", "", ""]

    browser.find_element(By.ID, "filter").send_keys("SMAUG m4speed, kem-512")
    assert sorted(column(2)) == ["ml-kem-512", "smaugt1"]
    hints = browser.find_elements(By.CSS_SELECTOR, ".pareto polygon:not(.dimmed) title")
    bright = [hint.get_attribute("textContent") for hint in hints]
    assert {hint.split()[0] for hint in bright} == {"smaugt1", "†ml-kem-512"}
    assert browser.get_log("browser") == []


def test_bench_writes_the_page_for_the_whole_folder(kpqc, toys):
    keep(*RUN)
    ran = kpqc("bench toy -p host --impl clean -i 1 --nohashing --nosize")
    page = Path("results/report.html").absolute()
    assert ran.out.endswith(f"{page}\n")
    assert ">toy<" in page.read_text() and ">haetae2<" in page.read_text()
