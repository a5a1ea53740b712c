"""A browser at the size of a phone, and the engine as a referee for what it shows."""
import json
import subprocess
import time

WIDTH, HEIGHT = 375, 667

READ_CELLS = """return [...document.querySelectorAll('#board button')].map((button) => ({
    name: button.getAttribute('aria-label'), value: Number(button.dataset.value),
    allowed: button.getAttribute('aria-disabled') === 'false', focused: button === document.activeElement,
    hinted: button.getAttribute('aria-label').split(', ').includes('hint')}))"""


class Phone:
    """What the tests do in any browser. chromium.py, firefox.py and webkit.py each add the few steps that differ."""

    has_finger = True
    is_resting = False

    def open(self, path):
        self.is_resting = False
        self.go(path.as_uri())
        self.wait_for("return document.querySelector('#board button, #cover:not([hidden])') !== null")

    def wait_for(self, script):
        deadline = time.monotonic() + 60
        while not self.run(script):
            assert time.monotonic() < deadline, (script, self.errors())

    def requests(self):
        """Whatever the page in view asked for that is not within it."""
        urls = self.run("return performance.getEntriesByType('resource').map(({name}) => name)")
        return {url for url in urls if not url.startswith(("data:", "blob:"))}

    def cells(self):
        return self.run(READ_CELLS)

    def text(self, selector="body"):
        return self.run("return document.querySelector(arguments[0]).innerText", selector)

    def rest(self):
        """Lets so much time pass that the next tap is not the rest of a double tap."""
        time.sleep(0.7)
        self.is_resting = False

    def tap(self, selector, index=0):
        is_won = self.run("return document.querySelector('.won') !== null")
        if is_won or self.is_resting:
            self.rest()
        self.is_resting = selector in ("#next", "#begin", "#path button")
        x, y = self.run("""const part = document.querySelectorAll(arguments[0])[arguments[1]];
            part.scrollIntoView({block: 'nearest', inline: 'nearest'});
            const box = part.getBoundingClientRect();
            const state = document.documentElement.dataset;
            state.clicked = '';
            addEventListener('click', () => { state.clicked = 'yes'; }, {once: true, capture: true});
            return [box.x + box.width / 2, box.y + box.height / 2]""", selector, index)
        self.touch(x, y)
        self.wait_for("return document.documentElement.dataset.clicked")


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
