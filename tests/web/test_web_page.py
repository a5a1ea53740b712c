"""Plays exported pages in a real browser. Usage: test_web_page.py BUILD chromium|firefox|webkit"""
import base64
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import unittest
import unittest.mock
from pathlib import Path

from selenium.webdriver import Keys

from browser import HEIGHT, WIDTH, Referee
from chromium import Chromium
from firefox import Firefox
from webkit import WebKit

BUILD = Path(sys.argv.pop(1)).resolve()
BROWSER = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}[sys.argv.pop(1)]
LEVELS = Path(__file__).parents[2] / "resources/levels"
SAMPLES = Path(__file__).parents[1] / "samples"
MARKUP = "<b>%1</b> &amp; </script><!-- <img src=x onerror=alert(1)> $& "
KINDS = ["--size 5", "--size 4 --colors 3 --wrap x", "--size 4 --pattern line --colors 4", "--size 9",
         "--size 4 --pattern 110/011/001", "--shape 0110/1111/1011/0110 --pattern x", "--logic 2",
         "--size 3 --target 010/101/010", "--preset merlin", "--preset flip", "--preset hexagon",
         "--grid triangle --size 4", "--preset ring", "--preset cube", "--preset orbix", "--preset arrows",
         "--size 4x1 --colors 5 --faces dials --links A:1*2,2*-1;B:2,3;C:3*2,4;4:1,4",
         "--size 3 --colors 3 --target same", "--preset mini-lit", "--size 4 --moves unlit --target on",
         "--size 4 --moves toggle", "--preset dragon-age"]
MISFITS = """const parts = [...document.querySelectorAll('#frame, #tools button, #buttons button')].filter((part) => part.offsetWidth > 0);
    const isOff = ({left, right, bottom}) => left < 0 || right > innerWidth || bottom > innerHeight;
    const isSqueezed = (part) => part.textContent && part.id !== 'frame' && part.scrollWidth > part.clientWidth;
    return [...parts.filter((part) => isOff(part.getBoundingClientRect()) || isSqueezed(part)).map(({id}) => id),
            ...document.documentElement.scrollWidth > innerWidth ? ['page'] : []]"""


def lightsout(*arguments):
    subprocess.run([BUILD / "lightsout", *map(str, arguments)], check=True, capture_output=True, timeout=120)


class WebPage(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.phone = BROWSER()
        cls.addClassCleanup(cls.phone.quit)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file, self.page = self.folder / "given.lightsout", self.folder / "given.html"
        self.phone.requests()

    def tearDown(self):
        self.assertLessEqual(self.phone.requests(), {self.page.as_uri()})
        self.assertEqual(self.phone.errors(), [])
        self.phone.run("localStorage.clear()")
        self.phone.resize(WIDTH, HEIGHT)

    def export(self):
        lightsout("render", self.file, "-o", self.page)
        self.phone.open(self.page)
        self.referee = self.enterContext(Referee(BUILD, self.file))
        self.index, self.presses = 0, []

    def check(self):
        """The page is as the engine has it, and fits the phone's width."""
        truth = self.referee.after(self.index, self.presses)
        self.assertEqual([(cell["value"], cell["allowed"]) for cell in self.phone.cells()],
                         [(cell["value"], cell["allowed"]) for cell in truth["cells"]])
        self.assertEqual(self.phone.text("#status").startswith("Solved"), truth["won"])
        self.assertEqual(self.phone.run("return [document.documentElement.scrollWidth, document.getElementById('presses').textContent]"),
                         [375, str(truth["score"])])
        return truth

    def press(self, button, truth, by_touch=True):
        self.phone.tap("#board button", button) if by_touch else self.phone.key([" ", Keys.ENTER][button % 2])
        self.presses += [truth["cells"][button]["position"]] * truth["cells"][button]["allowed"]
        return self.check()

    def win_by_hints(self, by_touch=True):
        truth, said = self.check(), []
        while not truth["won"]:
            self.assertLess(len(said), 60)
            self.phone.tap("#hint") if by_touch else self.phone.key("h")
            said.append(self.phone.text("#status"))
            if said[-1].startswith("Undo"):
                self.phone.tap("#undo") if by_touch else self.phone.key(Keys.CONTROL, "z")
                self.presses.pop()
                truth = self.check()
                continue
            if "shortest" in said[-1]:
                self.assertEqual(int(re.search(r"\d+", said[-1])[0]), truth["shortest"])
            [hinted] = [button for button, cell in enumerate(self.phone.cells()) if cell["hinted"]]
            truth = self.press(hinted, truth, by_touch)
        return said

    def test_each_kind_of_rules_is_won_after_stray_presses(self):
        chance, said = random.Random(1), []
        for kind in KINDS:
            with self.subTest(kind):
                lightsout("generate", *kind.split(), "--par", 3, "--seed", 1, "-o", self.file)
                self.export()
                truth = self.check()
                for _ in range(3):
                    truth = self.press(chance.randrange(len(truth["cells"])), truth)
                said += self.win_by_hints()
                self.phone.key("r")
                self.presses = []
                self.assertEqual(len(self.win_by_hints(by_touch=False)), 3)
        for words in ["shortest way", "may be a better one"]:
            self.assertTrue(any(words in sentence for sentence in said), words)

    def test_a_photo_is_small_and_keeps_its_secret_until_it_is_won(self):
        photo = self.folder / "noise.ppm"  # which no JPEG can make small
        photo.write_bytes(b"P6 1024 1024 255\n" + bytes(random.Random(1).choices([0, 255], k=3 << 20)))
        lightsout("design", photo, "--reveal", "--par", 4, "--message", "Happy birthday", "-o", self.file)
        self.export()
        source = self.page.read_bytes()
        self.assertLess(len(source), 1_000_000)
        self.assertNotIn(b"birthday", source + base64.b64decode(re.search(rb'stream">(.*?)<', source)[1]))
        self.assertNotIn("birthday", self.phone.run("return document.body.outerHTML"))
        self.assertEqual(self.phone.cells()[7]["name"], "Row 2, column 3, " + ["off", "on"][self.phone.cells()[7]["value"]])
        self.assertEqual(len(self.win_by_hints()), 4)
        self.assertIn("Happy birthday", self.phone.text())
        self.assertGreaterEqual(self.phone.run("""const image = new Image();
            image.src = getComputedStyle(whole).backgroundImage.slice(5, -2);
            return whole.hidden ? 0 : image.decode().then(() => image.width)"""), 512)

    def test_a_pack_is_won_in_turn_and_remembered(self):
        lightsout("generate", "--par", "2-4", "--seed", 1, "-o", self.file)
        self.export()
        self.win_by_hints()
        self.phone.tap("#next")
        self.index, self.presses = 1, []
        self.press(0, self.check())
        self.phone.open(self.page)
        self.assertIn("✓", self.phone.text("#path button"))
        self.win_by_hints()
        while self.phone.run("return document.activeElement.id") != "next":
            self.phone.key(Keys.TAB)
        self.phone.key(Keys.ENTER)
        self.index, self.presses = 2, []
        self.win_by_hints(by_touch=False)
        self.assertIn("solved them all", self.phone.text())

    def test_keys_move_undo_and_restart(self):
        lightsout("generate", "--shape", "111/101/111", "--par", 4, "--seed", 1, "-o", self.file)
        self.export()
        self.phone.key(Keys.TAB)
        for key in [Keys.DOWN, Keys.RIGHT]:
            self.phone.key(key)
        self.assertEqual([cell["name"][:15] for cell in self.phone.cells() if cell["focused"]], ["Row 2, column 3"])
        self.press(4, self.check(), by_touch=False)
        for keys, presses in [("r", []), (Keys.CONTROL + "z", [5]), (Keys.CONTROL + "z", []), (Keys.CONTROL + "y", [5])]:
            self.phone.key(keys)
            self.presses = presses
            self.check()

    def export_gift(self, message):
        self.file.write_text(json.dumps({"format": "lightsout", "version": 1, "puzzles": [
            {"rules": {"size": "3x3"}, "start": ["110", "101", "011"], "target": ["000"] * 3, "message": message}]}))
        self.export()

    def test_a_second_gift_with_the_same_board_is_still_to_be_won(self):
        self.export_gift("For Monday")
        self.win_by_hints()
        self.export_gift("For Tuesday")
        self.assertFalse(self.check()["won"])
        self.export_gift("For Monday")
        self.assertIn("For Monday", self.phone.text())

    def test_the_progress_of_a_released_page_is_found_and_left_as_it_is(self):
        kept = json.loads((SAMPLES / "v2/web-progress.json").read_text())
        self.export_gift("")
        self.phone.run("Object.assign(localStorage, arguments[0])", kept)
        self.phone.open(self.page)
        self.assertTrue(self.phone.text("#status").startswith("Solved in 2"))
        self.export_gift("It may be another gift")
        self.press(4, self.check())
        self.assertLessEqual(kept.items(), self.phone.run("return {...localStorage}").items())

    def test_the_progress_of_a_gift_from_the_last_release_goes_on(self):
        self.file.write_bytes((SAMPLES / "v3/secret-door.lightsout").read_bytes())
        self.export()
        self.phone.run("Object.assign(localStorage, arguments[0])", json.loads((SAMPLES / "v3/web-progress.json").read_text()))
        self.phone.open(self.page)
        self.assertEqual([len(self.names_with(word)) for word in ["pressed", "marked"]], [1, 1])
        self.assertEqual(len(self.names_with("not seen yet")), sum(cell["allowed"] for cell in self.phone.cells()) - 1)

    def test_an_older_tab_keeps_a_newer_tabs_win_and_a_reload_its_place(self):
        lightsout("generate", "--par", "2-4", "--seed", 1, "-o", self.file)
        self.export()
        self.phone.in_another_tab(lambda: (self.phone.open(self.page), self.win_by_hints()))
        self.phone.wait_for("return document.getElementById('status').textContent.startsWith('Solved')")
        self.phone.key("r")
        self.phone.tap("#path button", 2)
        self.phone.open(self.page)
        self.assertIn("✓", self.phone.text("#path button"))
        self.assertEqual(self.phone.text("#path [aria-current=true]"), "3")

    def test_a_double_tap_on_the_last_tile_does_not_start_again(self):
        self.export_gift("Well done")
        self.phone.run("""const tiles = document.querySelectorAll('#board button');
            [0, 8].forEach((tile) => tiles[tile].click());
            restart.dispatchEvent(new MouseEvent('click', {detail: 1}))""")
        self.assertIn("Well done", self.phone.text())
        self.phone.tap("#restart")
        self.assertFalse(self.check()["won"])

    def test_a_hint_in_order_looks_ahead_before_it_says_undo(self):
        self.file.write_text(json.dumps({"format": "lightsout", "version": 2, "puzzles": [
            {"rules": {"size": "5x5", "moves": "lit"}, "start": ["00010", "00001", "11111", "10101", "11001"],
             "target": ["00000"] * 5}]}))
        self.export()
        for tile in [18, 14, 23, 25, 9, 13]:
            self.press(tile - 1, self.check())
        self.assertEqual(self.win_by_hints(), ["Press the ring. The shortest way from here takes 1 press."])

        lightsout("generate", "--size", 8, "--moves", "lit", "--par", 6, "--seed", 1, "-o", self.file)
        self.export()
        chance, truth = random.Random(1), self.check()
        for _ in range(8):
            truth = self.press(chance.choice([at for at, cell in enumerate(truth["cells"]) if cell["allowed"]]), truth)
        self.assertTrue(self.win_by_hints()[0].startswith("Undo"))

    def test_a_russian_page_declines_each_number(self):
        for par, words in [(1, "1 нажатие"), (3, "3 нажатия"), (11, "11 нажатий"), (21, "21 нажатие"), (22, "22 нажатия")]:
            lightsout("generate", "--size", 8, "--par", par, "--seed", 1, "-o", self.file)
            with unittest.mock.patch.dict(os.environ, LANGUAGE="ru"):
                lightsout("render", self.file, "-o", self.page)
            self.phone.open(self.page)
            self.phone.tap("#hint")
            self.assertIn(words, self.phone.text("#status"))
            self.assertEqual(self.phone.run("return [document.documentElement.lang, document.documentElement.scrollWidth]"), ["ru", 375])

    def test_keys_work_by_their_place_on_a_russian_keyboard(self):
        self.export_gift("")
        self.assertEqual(self.phone.run("return document.documentElement.lang"), "en")
        for key, code, control, presses in [("я", "KeyZ", True, []), ("к", "KeyR", False, []), ("р", "KeyH", False, [4])]:
            self.press(4, self.check())
            self.phone.run("document.dispatchEvent(new KeyboardEvent('keydown', arguments[0]))",
                           {"key": key, "code": code, "ctrlKey": control})
            self.presses = presses
            self.check()
        self.assertTrue(any(cell["hinted"] for cell in self.phone.cells()))

    def test_markup_in_every_text_is_shown_as_it_was_typed(self):
        def puzzle(start):
            return {"rules": {"size": "2x1", "links": "A:1;B:2", "names": "1:<i>Sun</i>;A:<u>&lt"}, "start": [start],
                    "target": ["00"], **{key: MARKUP + key for key in ["title", "author", "story", "message"]}}

        self.file.write_text(json.dumps({"format": "lightsout", "version": 2, "title": MARKUP + "pack",
                                         "description": MARKUP + "description",
                                         "puzzles": [puzzle("10"), {**puzzle("11"), "tip": MARKUP + "tip"}]}))
        self.export()
        shown = self.phone.run("return document.title") + self.phone.text()
        self.win_by_hints()
        shown += self.phone.text()
        self.phone.tap("#next")
        shown += self.phone.text()
        for key in ["title", "author", "story", "message", "pack", "description", "tip"]:
            self.assertIn(MARKUP + key, shown)
        self.assertEqual(self.phone.text(".label"), "<i>Sun</i>")
        self.assertEqual(self.phone.text("#table li"), "<u>&lt (A): <i>Sun</i>")
        self.assertEqual(self.phone.run("return document.querySelectorAll('u, [onerror]').length"), 0)

    def test_without_scripts_it_says_what_to_do(self):
        lightsout("generate", "--title", MARKUP, "--count", 2, "-o", self.file)
        self.export()
        self.assertNotIn("open it with a browser", self.phone.text())
        shown = self.phone.text_without_scripts(self.page)
        self.assertRegex(shown, re.escape(MARKUP.strip()) + r"\s+This puzzle needs .*open it with a browser[^\n]*$")

    def names_with(self, word):
        return [at for at, cell in enumerate(self.phone.cells()) if word in cell["name"].split(", ")]

    def bottom_of(self, selector):
        return self.phone.run("return document.querySelector(arguments[0]).getBoundingClientRect().bottom", selector)

    def test_a_hidden_word_is_reasoned_out_by_nudges_and_only_then_shown(self):
        word = "1010111/1010010/1110010/1010010/1010111"
        lightsout("generate", "--size", "7x5", "--logic", 3, "--target", word, "--drawing", "secret", "--seed", 1, "-o", self.file)
        self.export()
        self.assertNotIn("Goal", self.phone.text())
        said = []
        while not self.phone.text("#status").startswith("Solved"):
            self.assertLess(len(said), 3 * 35)
            for _ in range(3):
                self.phone.key("n")
                said.append(self.phone.text("#advice"))
            self.assertEqual(said[-1] == "Press the ring.", "So press" in said[-2], said[-2])
            self.phone.key(" " if said[-1] == "Press the ring." else "x")
        self.assertIn("in pairs", " ".join(said))
        self.assertEqual("".join(str(cell["value"]) for cell in self.phone.cells()), word.replace("/", ""))

    def nudge_until(self, is_reached, by_touch=False):
        """Asks for nudges, and taps the ring or the blue cross whenever there is one."""
        said = []
        while not is_reached():
            self.assertLess(len(said), 200, said[-9:])
            if asked := self.names_with("hint") + self.names_with("leave alone"):
                self.phone.tap("#board button", asked[0]) if by_touch else self.click(asked[0])
            else:
                self.phone.tap("#nudge") if by_touch else self.phone.run("document.getElementById('nudge').click()")
            said.append(self.phone.text("#advice"))
        return said

    def click(self, tile):
        self.phone.run("document.querySelectorAll('#board button')[arguments[0]].click()", tile)

    def is_won(self):
        return self.phone.text("#status").startswith("Solved")

    def export_level(self, pack, title):
        levels = json.loads((LEVELS / f"{pack}.lightsout").read_text())
        self.file.write_text(json.dumps({**levels, "puzzles": [each for each in levels["puzzles"] if each["title"] == title]}))
        self.export()

    def test_a_chain_is_won_by_its_nudges_alone_whatever_tool_is_in_hand(self):
        lightsout("generate", "--logic", "chains", "--size", 5, "--seed", 1, "-o", self.file)
        self.export()
        self.assertIn("The three shapes are tags", self.phone.text("#advice"))
        self.phone.tap("#tool-cross")
        said = " ".join(self.nudge_until(self.is_won, by_touch=True))
        for words in ["This takes a chain", "the same, or opposite?", "drop out in pairs", "one tile that remains", "Choose Settle"]:
            self.assertIn(words, said)
        self.assertNotIn("mistake", said)

    def test_a_chain_goes_on_from_the_players_own_tags(self):
        lightsout("generate", "--logic", "chains", "--size", 6, "--seed", 2, "-o", self.file)
        self.export()
        self.nudge_until(lambda: "This takes a chain" in self.phone.text("#advice"))
        self.phone.tap("#tool-3")
        while "or opposite?" in (question := self.phone.text("#advice")):
            first, second = self.names_with("outlined")
            self.phone.tap("#nudge")
            are_same = self.phone.text("#advice").count("they are the same") == 1
            tags = [re.search(r"tag (\d)( opposite)?|$", self.phone.cells()[tile]["name"]) for tile in (first, second)]
            if not tags[0][1]:
                first, second, tags = second, first, tags[::-1]
            if not tags[0][1]:
                self.phone.tap(f"#tool-{next(tag for tag in (3, 2, 1) if not self.names_with(f'tag {tag}'))}")
                self.click(first)
                self.assertIn("outlined tiles", self.phone.text("#advice"))
                self.assertTrue(self.names_with("lamp A"))
            else:
                self.phone.tap(f"#tool-{tags[0][1]}")
            for _ in range(1 if are_same != bool(tags[0][2]) else 2):
                self.click(second)
            self.assertNotEqual(self.phone.text("#advice"), question)
        self.assertIn("Must it be pressed?", question)
        self.nudge_until(lambda: "Choose Settle" in self.phone.text("#advice"))
        before = self.phone.cells()
        self.phone.tap("#settle")
        self.phone.open(self.page)
        self.assertFalse(self.phone.run("return document.getElementById('settle').offsetParent !== null"))
        self.phone.tap("#undo")
        self.assertEqual([cell["value"] for cell in self.phone.cells()], [cell["value"] for cell in before])
        self.assertNotIn("wrong", " ".join(self.nudge_until(self.is_won)))

    def test_a_nudge_with_more_colours_counts_the_presses_that_are_left(self):
        for pack, title in [("13-colours", "Sherbet"), ("15-levers", "Astrolabe")]:
            with self.subTest(title):
                self.export_level(pack, title)
                said = self.nudge_until(self.is_won)
                self.assertIn("The ringed tile needs 1 more press.", said)
                self.assertEqual(self.phone.text("#presses"), str(self.referee.after(0, [])["shortest"]))

    def test_a_wrong_tag_is_never_blamed_on_a_right_one(self):
        lightsout("generate", "--logic", 2, "--seed", 1, "-o", self.file)
        self.export()
        self.nudge_until(self.is_won)
        pressed = self.phone.run("return JSON.parse(Object.values(localStorage)[0]).moves.filter((move) => move < 25)")
        self.phone.tap("#restart")
        left = next(at for at, cell in enumerate(self.phone.cells()) if cell["allowed"] and at not in pressed)
        self.phone.tap("#tool-1")
        for tile in [left, *pressed[:2]]:
            self.click(tile)
        for _ in range(3):
            self.phone.tap("#nudge")
        self.assertEqual([self.names_with("tag 1"), self.names_with("tag 1 opposite")], [sorted(pressed[:2]), [left]])

    def test_lamps_are_settled_or_stuck_and_a_picture_waits_for_the_win(self):
        self.file.write_text(json.dumps({"format": "lightsout", "version": 2, "puzzles": [
            {"rules": {"size": "4x1", "locked": "0100"}, "start": ["0011"], "target": ["1111"], "picture": {"name": "fox"}}]}))
        self.export()
        self.assertEqual([cell["value"] for cell in self.phone.cells()], [1, 1, 0, 0])
        self.phone.tap("#tool-cross")
        for tile in [0, 2, 3]:
            self.click(tile)
        self.assertEqual([self.names_with("stuck"), self.names_with("settled")], [[0, 1], [2, 3]])
        self.assertEqual(self.phone.run("return document.querySelectorAll('#board .state').length"), 4)
        self.nudge_until(self.is_won)
        self.assertFalse(self.phone.run("return document.getElementById('whole').hidden"))

    def test_the_second_puzzle_of_a_pack_has_its_plate_and_wires(self):
        door = {"rules": {"size": "3x1", "links": "A:1,2;B:2,3"}, "target": ["000"]}
        self.file.write_text(json.dumps({"format": "lightsout", "version": 2,
                                         "puzzles": [{**door, "start": [start]} for start in ("110", "101")]}))
        self.export()
        ground = "return getComputedStyle(document.getElementById('board')).backgroundImage"
        first = self.phone.run(ground)
        self.assertIn("svg", first)
        self.phone.tap("#path button", 1)
        self.assertEqual([cell["value"] for cell in self.phone.cells()][:3], [1, 0, 1])
        self.assertEqual(self.phone.run(ground), first)

    def double_tap(self, selector, index=0):
        """The second tap goes to whatever then lies under the finger."""
        self.phone.rest()
        self.phone.run("""const part = document.querySelectorAll(arguments[0])[arguments[1]];
            part.scrollIntoView({block: 'nearest'});
            const box = part.getBoundingClientRect();
            for (const detail of [1, 2]) document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)
                ?.dispatchEvent(new MouseEvent('click', {detail, bubbles: true}))""", selector, index)

    def test_a_double_tap_acts_once(self):
        lightsout("generate", "--size", 40, "--par", 3, "--seed", 1, "-o", self.file)
        self.export()
        self.double_tap("#board button", 820)
        self.assertEqual([self.phone.text("#zoom"), self.phone.text("#presses")], ["Zoom out", "0"])
        lightsout("generate", "--par", "1-2", "--seed", 1, "-o", self.file)
        self.export()
        self.win_by_hints()
        self.double_tap("#next")
        self.assertEqual([self.names_with("hint"), self.phone.text("#presses")], [[], "0"])

    def test_a_ctrl_click_that_safari_sends_twice_only_crosses(self):
        lightsout("generate", "--logic", 2, "--seed", 1, "-o", self.file)
        self.export()
        tile = next(at for at, cell in enumerate(self.phone.cells()) if cell["allowed"])
        for crossed in [[tile], []]:
            self.phone.run("""for (const type of ['pointerdown', 'contextmenu', 'click'])
                document.querySelectorAll('#board button')[arguments[0]].dispatchEvent(
                    new MouseEvent(type, {detail: 1, ctrlKey: true, bubbles: true, cancelable: true}))""", tile)
            self.assertEqual([self.names_with("marked"), self.phone.text("#presses")], [crossed, "0"])

    def test_another_tab_leaves_a_nudge_that_is_being_read(self):
        lightsout("generate", "--logic", 2, "--count", 2, "--seed", 1, "-o", self.file)
        self.export()
        self.phone.key("nn")
        reason = self.phone.text("#advice")
        self.phone.in_another_tab(lambda: (self.phone.open(self.page), self.phone.tap("#path button", 1), self.nudge_until(self.is_won)))
        self.phone.wait_for("return document.querySelector('#path [data-solved=true]') !== null")
        self.assertEqual(self.phone.text("#advice"), reason)

    def test_the_second_puzzle_fits_in_every_language_upright_and_on_its_side(self):
        lightsout("generate", "--logic", 1, "--grid", "cube", "--size", 5, "--count", 2, "--seed", 1, "-o", self.file)
        for language in ["en", "de", "es", "ru", "zh_CN"]:
            with unittest.mock.patch.dict(os.environ, LANGUAGE=language):
                lightsout("render", self.file, "-o", self.page)
            for width, height in [(WIDTH, HEIGHT), (HEIGHT, WIDTH)]:
                with self.subTest(language=language, width=width):
                    self.phone.resize(width, height)
                    self.phone.open(self.page)
                    self.phone.run("document.querySelectorAll('#path button')[1].click()")
                    self.assertEqual(self.phone.run(MISFITS), [])

    def tile_width(self):
        return self.phone.run("return document.querySelector('#board button').getBoundingClientRect().width")

    def test_a_long_story_and_a_low_screen_leave_the_board_its_room(self):
        self.file.write_text(json.dumps({"format": "lightsout", "version": 2, "puzzles": [
            {"rules": {"size": "5x2", "links": "A:1,2,6;B:2,3,9;C:4,5,10;D:7,8"}, "start": ["11000", "10000"],
             "target": ["00000"] * 2, "story": "Once upon a time. " * 50}]}))
        for width, height, least in [(1366, 650, 100), (HEIGHT, WIDTH, 44)]:
            self.phone.resize(width, height)
            self.export()
            self.assertGreaterEqual(self.tile_width(), least)
            self.assertEqual(self.phone.run(MISFITS), [])

    def test_what_needs_a_mouse_is_not_said_on_a_phone(self):
        self.export_level("01-first-steps", json.loads((LEVELS / "01-first-steps.lightsout").read_text())["puzzles"][1]["title"])
        self.assertEqual("Point at" in self.phone.text(), not self.phone.has_finger)
        lightsout("render", LEVELS / "05-locks-one.lightsout", "-o", self.page)
        self.phone.open(self.page)
        self.phone.tap("#path button", 1)
        self.assertEqual("right-click" in self.phone.text(), not self.phone.has_finger)

    def test_on_a_large_board_nudges_pass_over_what_one_lamp_leaves_alone(self):
        lightsout("generate", "--size", 10, "--logic", 1, "--par", 5, "--seed", 1, "-o", self.file)
        self.export()
        for _ in range(5):
            self.phone.key("nnn ")
        self.assertTrue(self.phone.text("#status").startswith("Solved in 5"))

    def test_crosses_and_tags_are_made_by_touch_kept_and_checked(self):
        lightsout("generate", "--logic", 2, "--seed", 1, "-o", self.file)
        self.export()
        self.phone.tap("#hint")
        [needed] = self.names_with("hint")
        self.phone.open(self.page)  # which takes the ring away
        first, second, third = [at for at, cell in enumerate(self.phone.cells()) if cell["allowed"] and at != needed][:3]
        for tool, tiles in [("cross", [needed]), (1, [first, second, second]), (2, [third, second])]:
            self.phone.tap(f"#tool-{tool}")
            for tile in tiles:
                self.phone.tap("#board button", tile)
        self.phone.open(self.page)
        self.assertEqual([self.names_with(word) for word in ["marked", "tag 2", "tag 2 opposite"]],
                         [[needed], [second, third], [first]])
        self.phone.tap("#board button", needed)
        self.assertIn("crossed out", self.phone.text("#advice"))
        self.phone.tap("#nudge")
        self.assertIn("mistake", self.phone.text("#advice"))
        self.phone.key(Keys.CONTROL, "z")
        self.assertEqual(self.names_with("tag 1 opposite"), [second])
        self.phone.run("document.querySelectorAll('#board button')[arguments[0]].focus()", third)
        self.phone.key(Keys.SHIFT, "3")
        self.assertEqual(self.names_with("tag 3 opposite"), [third])
        self.assertIn("X or a right-click", self.phone.run("return document.getElementById('help').textContent"))

    def test_secret_wires_fill_in_as_they_are_tried(self):
        lightsout("generate", "--preset", "light-box", "--wires", "secret", "--seed", 1, "-o", self.file)
        self.export()
        self.assertEqual(self.phone.text("#table").count("not seen yet"), 8)
        self.phone.tap("#maps button")
        self.assertEqual(self.phone.run("return document.querySelectorAll('.outline').length"), 0)
        self.phone.tap("#board button", 25)
        self.phone.tap("#undo")
        self.phone.open(self.page)
        self.assertEqual(self.phone.text("#table").count("not seen yet"), 7)
        self.phone.tap("#maps button")
        self.assertEqual(self.phone.run("return document.querySelectorAll('.outline').length"),
                         self.phone.text("#table li").count(",") + 1)

    def test_the_board_and_its_buttons_fit_a_phone(self):
        for kind in ["--size 5", "--size 15", "--size 6x14", "--size 10 --logic 2", "--preset light-box", "--preset cube"]:
            with self.subTest(kind):
                lightsout("generate", *kind.split(), "--seed", 1, "-o", self.file)
                self.export()
                self.assertLessEqual(self.bottom_of("#buttons"), HEIGHT)
                hidden, tile = self.phone.run("""const room = document.getElementById('viewport');
                    return [room.scrollWidth - room.clientWidth, board.querySelector('button').getBoundingClientRect().width]""")
                self.assertEqual(hidden, 0)
                self.assertGreaterEqual(tile, 20)

    def test_a_large_board_zooms_and_a_press_redraws_only_what_it_changes(self):
        lightsout("generate", "--size", 40, "--par", 3, "--seed", 1, "-o", self.file)
        self.export()
        self.assertLessEqual(self.bottom_of("#buttons"), HEIGHT)
        self.phone.tap("#board button", 820)
        self.phone.rest()
        truth = self.check()
        self.assertEqual(self.phone.text("#zoom"), "Zoom out")
        self.phone.run("document.querySelectorAll('#board button').forEach((tile) => tile.firstChild.id = 'old')")
        self.press(820, truth)
        self.assertEqual(self.phone.run("return document.querySelectorAll('#board #old').length"), 40 * 40 - 5)

    def test_a_gift_has_a_dedication_hidden_titles_and_an_end(self):
        puzzles = [{"rules": {"size": "2x1"}, "start": ["00"], "target": ["11"], "title": title,
                    "picture": {"palette": [colour], "pixels": ["00"]}}
                   for title, colour in [("Cat", "#ff0000"), ("Dog", "#0000ff")]]
        self.file.write_text(json.dumps({"format": "lightsout", "version": 4, "title": "Pets", "puzzles": puzzles,
                                         "dedication": "<b>For you</b>", "closing": "<i>The end</i>"}))
        self.export()
        self.assertEqual(self.phone.text().split(), "Pets <b>For you</b> Begin".split())
        self.phone.tap("#begin")
        self.assertNotIn("Cat", self.phone.text())
        self.phone.tap("#board button", 0)
        self.assertEqual(self.phone.text("#title"), "Cat")
        self.assertNotIn("Dog", self.phone.text())
        self.assertEqual(self.phone.text("#closing"), "")
        self.phone.tap("#next")
        self.phone.tap("#board button", 0)
        self.assertEqual(self.phone.text("#closing"), "<i>The end</i>")
        self.assertEqual(self.phone.run("return [...document.querySelectorAll('#gallery img')].map((each) => each.alt)"),
                         ["Cat", "Dog"])

    def test_our_tips_about_what_the_page_lacks_are_left_out(self):
        levels = json.loads((LEVELS / "21-cube.lightsout").read_text())["puzzles"]
        level = next(each for each in levels if "Drag" in each["tip"])
        for tip, needs, shown in [("Dreh den Würfel.", level["tipNeeds"], ""), ("Drag the sledge.", "", "Drag the sledge.")]:
            self.file.write_text(json.dumps({"format": "lightsout", "version": 2, "puzzles": [{**level, "tip": tip, "tipNeeds": needs}]}))
            self.export()
            self.assertEqual(self.phone.text("#tip"), shown)


unittest.main()
