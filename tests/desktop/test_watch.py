"""One copy of the game watches another. Usage: test_watch.py BUILD"""
import sys
import tempfile
from pathlib import Path

from desktop import Desktop, Game, enter, wait_for, xdotool
from ring import click, press_until, ring, start_watching


def other_game(*arguments):
    game = Game("env", f"XDG_DATA_HOME={tempfile.mkdtemp(dir=home)}", f"XDG_CONFIG_HOME={home}/other", program, *arguments)
    xdotool("windowsize", "--sync", game.window, 800, 560, "windowmove", "--sync", game.window, 590, 0)
    wait_for(game.board)
    return game


def middle_of(game, tile):
    box = game.showing(tile)[0].queryComponent().getExtents(0)
    return box.x + box.width // 2, box.y + box.height // 2


def wait_for_ring_on(game, tile):
    wait_for(lambda: (place := ring()) and all(abs(a - b) <= 5 for a, b in zip(place, middle_of(game, tile))))


def the_ring_leads_to_a_win_past_a_stray_press_a_move_and_a_cover():
    with other_game("11000/10100/01110/00101/00011") as game:
        start_watching(watcher)
        game.activate()
        wait_for_ring_on(game, "Row 1, column 1")
        assert xdotool("getactivewindow") == game.window
        click(middle_of(game, "Row 1, column 4"))
        wait_for(lambda: watcher.showing("4 presses left"))
        watcher.showing("Other grid")[0].queryAction().doAction(0)
        wait_for(lambda: watcher.showing("No other grid is in sight"))
        wait_for_ring_on(game, "Row 1, column 1")

        xdotool("windowmove", game.window, 560, 47)
        wait_for_ring_on(game, "Row 1, column 1")
        watcher.activate()
        xdotool("windowmove", watcher.window, 0, 200)
        wait_for(lambda: not ring() and watcher.showing("The board is out of sight"))
        xdotool("windowmove", watcher.window, *ASIDE)
        game.activate()
        assert len(press_until(lambda: game.showing("Solved"))) == 4

        wait_for(lambda: watcher.showing("That should be a win"))
        game.push("Restart")
        wait_for(lambda: watcher.showing("3 presses left"))
        watcher.showing("Swap")[0].queryAction().doAction(0)
        press_until(lambda: all(game.board().values()))
        watcher.activate()
        xdotool("key", "Escape")
        wait_for(lambda: watcher.showing("Watch my game"))


def other_rules_and_the_order_of_three_colours_are_learned():
    with other_game("0211/0211/2221/1222", "--colors", "3", "--wrap", "both", "--pattern", "110/010/011") as game:
        start_watching(watcher)
        game.activate()
        press_until(lambda: watcher.showing("Learning the rules"))
        press_until(lambda: game.showing("Solved"))
        game.push("Restart")
        wait_for(ring)
        watcher.activate()
        xdotool("key", "ctrl+2")
        wait_for(lambda: not ring() and not xdotool("search", "--onlyvisible", "--name", "^Watching$"))


enter()
ASIDE = (-260, 430)
program = str(Path(sys.argv[1], "lightsout").resolve())
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Desktop(home), Game(program) as watcher:
    xdotool("windowsize", "--sync", watcher.window, 800, 560, "windowmove", "--sync", watcher.window, *ASIDE)
    the_ring_leads_to_a_win_past_a_stray_press_a_move_and_a_cover()
    other_rules_and_the_order_of_three_colours_are_learned()
    watcher.activate()
    xdotool("key", "ctrl+q")
    watcher.process.wait(30)
    kept = {path.name for path in Path(home, "data/lightsout").iterdir()}
    assert kept <= {"game.json", "progress.json"}, kept
print("passed")
