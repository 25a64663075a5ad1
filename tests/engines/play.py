"""Plays one match on the keypad, in Firefox or WebKit, while a lane's monitor follows it in another window.

Usage: play.py firefox|webkit SERVER_URL. WebKit needs a display, which xvfb-run provides.
The environment variable FIREFOX names another build of Firefox.
"""

import json
import os
import shutil
import sys
import urllib.request

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

TIMEOUT_SECONDS = 60
# This is the game that most guides to scoring use. It is worth 167.
FIRST_FRAMES = "X7/9-"
LATER_FRAMES = "X-88/-6XXX81"

engine, server = sys.argv[1:]


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = os.environ.get("FIREFOX") or shutil.which("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en-GB")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def start_webkit():
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(program("WebKitWebDriver")))


def program(name):
    """Without a path, Selenium would try to download a driver."""
    return shutil.which(name) or sys.exit(f"{name} is not installed.")


def call(method, path, body=None):
    data = None if body is None else json.dumps(body).encode()
    with urllib.request.urlopen(urllib.request.Request(server + path, data, method=method)) as reply:
        return json.load(reply)


def wait_for(browser, selector, text=""):
    """Returns the first element that fits the selector, once it is on screen with that text in it."""

    def find(_):
        shown = (element for element in browser.find_elements(By.CSS_SELECTOR, selector) if element.is_displayed())
        # WebKit's driver leaves the contents of a box with `overflow: hidden` out of `element.text`.
        return next((element for element in shown if text in element.get_property("innerText")), None)

    try:
        return WebDriverWait(browser, TIMEOUT_SECONDS, 0.1, [StaleElementReferenceException]).until(find)
    except TimeoutException:
        sys.exit(f"No {selector} with {text!r} in:\n{browser.find_element(By.TAG_NAME, 'body').text}")


def open_page(browser, path, selector):
    browser.get(f"{server}/#{path}")
    wait_for(browser, selector)
    # A reload would empty this list, so it also shows that the page has followed the match live.
    browser.execute_script("""
        window.faults = [];
        addEventListener("error", (event) => faults.push(event.message));
        addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
    """)
    return browser.current_window_handle


def bowl(browser, marks):
    for mark in marks:
        wait_for(browser, f'.keys [data-key="{mark}"][aria-disabled="false"]').click()


def play(browser):
    lane = f"/lanes/{call('PUT', f'/lanes/{engine}', {})['id']}"
    monitor = open_page(browser, lane, ".lane-name")
    browser.switch_to.new_window("window")
    phone = open_page(browser, f"{lane}/start", ".new-match")
    wait_for(browser, ".lineup input").send_keys("Ana")
    wait_for(browser, ".new-match button.primary").click()

    for marks, total in [(FIRST_FRAMES, "48"), (LATER_FRAMES, "167")]:
        browser.switch_to.window(phone)
        bowl(browser, marks)
        for window in [phone, monitor]:
            browser.switch_to.window(window)
            wait_for(browser, ".bowler-name", "Ana")
            wait_for(browser, ".game-total", total)
            assert browser.execute_script("return window.faults") == []
            assert browser.find_element(By.ID, "connection").get_property("textContent") == ""

    match = call("GET", lane)["match"]
    assert (match["status"], match["bowlers"][0]["games"][0]["score"]) == ("complete", 167), match


with {"firefox": start_firefox, "webkit": start_webkit}[engine]() as started:
    play(started)
    print(f"Played a match in {engine} {started.capabilities['browserVersion']}.")
