"""A round and a launch in Firefox and WebKit, through Selenium: Playwright drives only its own."""

import os
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests import needs
from tests.designer.rounds.sheets import start
from tests.lti.platform import INSTRUCTOR
from tests.lti.real_site import course_page, platform_for

pytestmark = pytest.mark.browser

STAY_AT_HOME = {
    "app.update.disabledForTesting": True,
    "datareporting.policy.dataSubmissionEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
NOT_YET = [exceptions.StaleElementReferenceException, exceptions.ElementNotInteractableException]


@contextmanager
def firefox(environment):
    browser, driver = needs.firefox()
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    for name, value in STAY_AT_HOME.items():
        options.set_preference(name, value)
    environment |= {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment)) as opened:
        yield opened


@contextmanager
def webkit(environment):
    browser, driver = needs.webkit()
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    with display() as name:
        service = webdriver.WebKitGTKService(driver, env=environment | {"DISPLAY": name})
        with webdriver.WebKitGTK(options=options, service=service) as opened:
            yield opened


@contextmanager
def display():
    xvfb = needs.program("Xvfb", package="xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Window:
    def __init__(self, driver):
        self.driver, self.wait = driver, WebDriverWait(driver, 30, 0.1, NOT_YET)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.wait.until(lambda _: self.find(selector).click() or True, f"No {selector}.")

    def shows(self, selector, text=""):
        def is_shown(_):
            return self.find(selector).is_displayed() and text in self.find(selector).text

        self.wait.until(is_shown, f"{selector} never shows {text!r}.")


@pytest.fixture(params=[firefox, webkit])
def window(request, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    with request.param(os.environ | {"HOME": str(tmp_path)}) as driver:
        yield Window(driver)


def test_a_student_plays_a_round_and_the_teacher_ends_the_lesson(site, window):
    demo, driver = site.demo(2), window.driver
    ada, teacher = demo["students"][0], demo["teacher"]
    driver.get(ada["link"])
    round = start(site, demo)
    window.click("#sheet [data-cell=c1]")
    window.click("#ask")
    window.shows("#sheet [aria-label='c1, square, revealed']")
    window.click("button[aria-label=circle]")
    window.click("#sheet [data-cell=a1]")
    window.shows("#sheet [aria-label='a1, circle, guess']")
    assert driver.execute_script("return document.documentElement.scrollHeight <= innerHeight")
    assert not window.find("#too-old").is_displayed()
    window.click("#hand-in")
    window.shows("dialog")
    window.find("dialog input, dialog textarea").send_keys("Stripes")
    window.click("dialog .primary")
    window.shows("#prompt", "Handed in")
    assert site.call(ada, round)["sheet"]["rule"] == "Stripes"
    site.call(teacher, f"{round}/close", {})
    window.shows("#headline", "You scored +1")
    if folder := os.environ.get("SCREENSHOTS"):
        driver.save_screenshot(f"{folder}/{driver.name}.png")

    driver.delete_all_cookies()
    driver.get(teacher["link"])
    unfinished = start(site, demo)
    driver.get(f"{site.url}/classes/{demo['class']}/")
    window.click("[data-confirm='End the lesson?']")
    window.click("dialog .primary")
    window.wait.until(lambda _: site.call(teacher, unfinished)["status"] == "paused")


def test_a_launch_leaves_the_courses_frame_for_a_window_of_its_own(site, window):
    driver = window.driver
    with platform_for(site, f"http://localhost:{site.port}") as platform:
        driver.get(course_page(platform, platform.enrol("Ms Rivera", roles=(INSTRUCTOR,))))
        (course,) = driver.window_handles
        driver.switch_to.frame(window.find("iframe"))
        window.click("#onward")
        (opened,) = window.wait.until(lambda _: set(driver.window_handles) - {course})
        driver.switch_to.window(opened)
        window.shows("main", "opens the class Maths 7B")
