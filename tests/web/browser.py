"""Chromium at the size of a phone, and the engine as a referee for what it shows."""
import json
import os
import shutil
import subprocess
import time

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

READ_CELLS = """return [...document.querySelectorAll('#board button')].map((button) => ({
    name: button.getAttribute('aria-label'), value: Number(button.dataset.value),
    allowed: button.getAttribute('aria-disabled') === 'false', focused: button === document.activeElement,
    hinted: button.getAttribute('aria-label').split(', ').includes('hint')}))"""


class Phone:
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", *(["no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument("--" + flag)
        options.add_experimental_option(
            "mobileEmulation", {"deviceMetrics": {"width": 375, "height": 667, "pixelRatio": 2, "touch": True}})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.run = self.driver.execute_script
        self.send = self.driver.execute_cdp_cmd

    def open(self, path):
        self.driver.get(path.as_uri())
        deadline = time.monotonic() + 30
        while not self.run("return document.querySelector('#board button') !== null"):
            assert time.monotonic() < deadline, self.driver.get_log("browser")

    def cells(self):
        return self.run(READ_CELLS)

    def text(self, selector="body"):
        return self.run("return document.querySelector(arguments[0]).innerText", selector)

    def tap(self, selector, index=0):
        if selector in ("#restart", "#next") and self.text("#status").startswith("Solved"):
            time.sleep(0.7)  # any sooner would be the rest of a double tap
        x, y = self.run("""const part = document.querySelectorAll(arguments[0])[arguments[1]];
            part.scrollIntoView({block: 'nearest', inline: 'nearest'});
            const box = part.getBoundingClientRect();
            window.clicked = new Promise((done) => addEventListener('click', () => done(), {once: true}));
            return [box.x + box.width / 2, box.y + box.height / 2]""", selector, index)
        self.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        self.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.run("return window.clicked")

    def key(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def requests(self):
        """Whatever was asked for that is not within the page."""
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        urls = {event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"}
        return {url for url in urls if not url.startswith(("data:", "blob:"))}


class Referee:
    def __init__(self, build, path):
        self.process = subprocess.Popen([build / "referee", path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate()

    def after(self, index, presses):
        print(index, *presses, file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())
