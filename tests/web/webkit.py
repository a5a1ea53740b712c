"""WebKit, the engine of the browsers on an iPhone, by Debian's driver for its GTK port. It has a mouse
and no finger, and needs a display."""
import glob
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.webkitgtk.options import Options

from browser import HEIGHT, WIDTH, Phone

LISTEN = """const errors = document.documentElement.errors = [];
    addEventListener('error', (event) => errors.push(event.message));
    addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)))"""


class WebKit(Phone):
    has_finger = False

    def __init__(self):
        self.home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        style = Path(self.home.name, "gtk-3.0/gtk.css")
        style.parent.mkdir()
        style.write_text("* { min-width: 0; padding: 0; margin: 0; font-size: 1px }")  # or the toolbar is wider than a phone
        self.display = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1500x900x24"],
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        os.environ.update(DISPLAY=":" + self.display.stdout.readline().strip(), XDG_CONFIG_HOME=self.home.name,
                          WEBKIT_DISABLE_COMPOSITING_MODE="1", NO_AT_BRIDGE="1")
        options = Options()
        [options.binary_location] = glob.glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")
        options.add_argument("--automation")
        try:
            self.driver = webdriver.WebKitGTK(options=options, service_log_path=os.devnull)
        except BaseException:
            self.display.terminate()
            raise
        self.run = self.driver.execute_script
        self.resize(WIDTH, HEIGHT)

    def quit(self):
        self.driver.quit()
        self.display.terminate()
        self.display.communicate()
        self.home.cleanup()

    def go(self, url):
        self.driver.get(url)
        self.run(LISTEN)

    def resize(self, width, height):
        self.driver.set_window_size(width, height + self.run("return outerHeight - innerHeight"))
        self.wait_for(f"return innerWidth === {width} && innerHeight === {height}")

    def touch(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(int(x), int(y)).click()
        actions.perform()

    def key(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def in_another_tab(self, use):
        older = self.driver.current_window_handle
        self.driver.switch_to.new_window("window")  # in a second tab, the driver's clicks never return
        self.resize(WIDTH, HEIGHT)
        use()
        self.driver.close()
        self.driver.switch_to.window(older)
        self.run("dispatchEvent(new Event('focus'))")  # as a window manager would bring about

    def text_without_scripts(self, path):
        raise unittest.SkipTest("WebKit's driver needs scripts itself")

    def errors(self):
        return self.run("return document.documentElement.errors ?? []")
