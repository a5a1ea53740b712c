"""Remakes the manual's screenshots from the real program. Usage: screenshots.py BUILD"""
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from desktop import Desktop, Game, enter, xdotool

MANUAL = Path(__file__).resolve().parents[2] / "resources/manual"


def shoot(name):
    xdotool("mousemove", 0, 0)
    time.sleep(1)
    subprocess.run(["import", "-window", game.window, "-strip", MANUAL / f"{name}.png"], check=True, timeout=30)


def click_tiles(rows):
    tiles = game.showing("Row ")
    for tile, digit in zip(tiles, rows.replace("/", "")):
        if digit == "1":
            game.click(tile)


enter()
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Desktop(home), \
        Game(str(Path(sys.argv[1], "lightsout").resolve()), "00000/00000/00000/00000/00000", "--preset", "dragon-age") as game:
    xdotool("key", "alt+v", "d")
    game.push("Portrait")
    time.sleep(1)
    for _ in range(11):
        game.follow_hint()
    xdotool("key", "s", "h")
    shoot("play")
    xdotool("key", "alt+v", "l", "ctrl+3")
    time.sleep(1)
    click_tiles("01010/11111/11111/01110/00100")
    shoot("design")
    xdotool("key", "ctrl+4")
    time.sleep(1)
    click_tiles("10101/01010/10001/01010/10101")
    shoot("solve")
