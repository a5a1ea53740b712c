"""Firefox at the size of a phone. Debian has no geckodriver, so this speaks Firefox's own protocol,
Marionette: WebDriver's commands as JSON, each after its length and a colon."""
import json
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from selenium.webdriver import Keys

from browser import HEIGHT, WIDTH, Phone

PREFERENCES = {"marionette.port": 0, "toolkit.legacyUserProfileCustomizations.stylesheets": True,
               "ui.primaryPointerCapabilities": 1, "ui.useOverlayScrollbars": 1,  # a finger, and no scroll bars
               "network.dns.disabled": True, "network.proxy.type": 0}
CONSOLE = """const errors = Services.console.getMessageArray().filter((each) => each.sourceName?.startsWith('file:'));
    Services.console.reset();
    return errors.filter((each) => each.flags === Ci.nsIScriptError.errorFlag).map(String)"""


class Firefox(Phone):
    def __init__(self):
        self.profile = Path(tempfile.mkdtemp())
        (self.profile / "user.js").write_text(
            "".join(f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()))
        (self.profile / "chrome").mkdir()
        (self.profile / "chrome/userChrome.css").write_text(
            ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }")
        self.process = subprocess.Popen(
            [shutil.which("firefox-esr") or "firefox", "--headless", "--marionette", "--remote-allow-system-access",
             "--no-remote", "--profile", self.profile], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port, deadline = self.profile / "MarionetteActivePort", time.monotonic() + 120
        while not (port.exists() and port.read_text()):
            assert time.monotonic() < deadline and self.process.poll() is None, "Firefox did not start"
            time.sleep(0.1)
        with socket.create_connection(("127.0.0.1", int(port.read_text()))) as connection:
            self.stream = connection.makefile("rwb")  # which keeps the connection open
        self.receive()
        self.send("WebDriver:NewSession")
        self.resize(WIDTH, HEIGHT)

    def resize(self, width, height):
        self.send("WebDriver:SetWindowRect", width=width, height=height)

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, command, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert error is None, error
        return result

    def quit(self):
        self.send("Marionette:Quit")
        self.process.wait()
        self.stream.close()
        shutil.rmtree(self.profile, ignore_errors=True)

    def run(self, script, *arguments):
        return self.send("WebDriver:ExecuteScript", script=script, args=arguments)["value"]

    def run_in_firefox_itself(self, script):
        self.send("Marionette:SetContext", value="chrome")
        result = self.run(script)
        self.send("Marionette:SetContext", value="content")
        return result

    def go(self, url):
        self.send("WebDriver:Navigate", url=url)

    def touch(self, x, y):
        self.send("WebDriver:PerformActions", actions=[{"type": "pointer", "id": "pointer", "actions": [
            {"type": "pointerMove", "x": int(x), "y": int(y)},
            {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]}])

    def key(self, *keys):
        steps, held = [], []
        for key in "".join(keys):
            steps.append({"type": "keyDown", "value": key})
            (held if key in (Keys.CONTROL, Keys.SHIFT) else steps).append({"type": "keyUp", "value": key})
        self.send("WebDriver:PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps + held}])

    def in_another_tab(self, use):
        older = self.send("WebDriver:GetWindowHandle")["value"]
        self.send("WebDriver:SwitchToWindow", handle=self.send("WebDriver:NewWindow", type="tab")["handle"])
        use()
        self.send("WebDriver:CloseWindow")
        self.send("WebDriver:SwitchToWindow", handle=older)

    def text_without_scripts(self, path):
        self.run_in_firefox_itself("Services.prefs.setBoolPref('javascript.enabled', false)")
        self.go(path.as_uri())
        body = self.send("WebDriver:FindElement", using="tag name", value="body")["value"]
        shown = self.send("WebDriver:GetElementText", id=next(iter(body.values())))["value"]
        self.run_in_firefox_itself("Services.prefs.setBoolPref('javascript.enabled', true)")
        self.open(path)
        return shown

    def errors(self):
        return self.run_in_firefox_itself(CONSOLE)
