"""Chromium as a phone, by Selenium."""
import json
import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from browser import HEIGHT, WIDTH, Phone


class Chromium(Phone):
    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", *(["no-sandbox"] if os.geteuid() == 0 else [])]:
            options.add_argument("--" + flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.run, self.go, self.quit = self.driver.execute_script, self.driver.get, self.driver.quit
        self.send = self.driver.execute_cdp_cmd
        self.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.resize(WIDTH, HEIGHT)

    def resize(self, width, height):
        self.send("Emulation.setDeviceMetricsOverride", {"width": width, "height": height, "deviceScaleFactor": 2, "mobile": True})

    def touch(self, x, y):
        self.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        self.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def key(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def in_another_tab(self, use):
        older = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.resize(WIDTH, HEIGHT)
        use()
        self.driver.close()
        self.driver.switch_to.window(older)

    def text_without_scripts(self, path):
        self.send("Emulation.setScriptExecutionDisabled", {"value": True})
        self.go(path.as_uri())
        shown = self.text()
        self.send("Emulation.setScriptExecutionDisabled", {"value": False})
        return shown

    def errors(self):
        return self.driver.get_log("browser")

    def requests(self):
        """Whatever was asked for that is not within the page."""
        events = [json.loads(entry["message"])["message"] for entry in self.driver.get_log("performance")]
        urls = {event["params"]["request"]["url"] for event in events if event["method"] == "Network.requestWillBeSent"}
        return {url for url in urls if not url.startswith(("data:", "blob:"))}
