"""The game among a desktop's other parts. Usage: test_desktops.py BUILD"""
import contextlib
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from desktop import Desktop, Game, enter, wait_for, xdotool

THREE_PRESSES = "11000/10100/01110/00101/00011"


@contextlib.contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, text=True, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def looks_dark(game):
    """Goes by a spot of bare background, in the window's bottom left corner."""
    import gi
    gi.require_version("Gdk", "3.0")
    from gi.repository import Gdk

    box = game.showing("Lights Out")[0].queryComponent().getExtents(0)
    spot = Gdk.pixbuf_get_from_window(Gdk.get_default_root_window(), box.x + 3, box.y + box.height - 3, 1, 1)
    return max(spot.get_pixels()[:3]) < 128


def the_theme_follows_the_portal():
    with running(sys.executable, Path(__file__).with_name("portal.py"), "dark",
                 stdin=subprocess.PIPE, stdout=subprocess.PIPE) as portal:
        assert portal.stdout.readline() == "ready\n"
        with Game(program) as game:
            wait_for(game.board)
            wait_for(lambda: looks_dark(game))
            for scheme in ("light", "dark", "none"):
                print(scheme, file=portal.stdin, flush=True)
                wait_for(lambda: looks_dark(game) == (scheme == "dark"))


def orca_speaks_help_notices_and_the_win():
    log = Path(home, "orca.log")
    log.touch()
    Path(home, "data/orca").mkdir(parents=True)
    Path(home, "data/orca/orca-customizations.py").write_text(
        "import orca.debug\n"
        "orca.debug.debugLevel = orca.debug.LEVEL_INFO\n"
        f"orca.debug.debugFile = open({str(log)!r}, 'w', buffering=1)\n")

    def hear(words):
        wait_for(lambda: re.search(f"SPEECH OUTPUT: '[^\n]*{words}", log.read_text()))

    silent = dict(os.environ, SPEECHD_CMD="/bin/false", GSETTINGS_BACKEND="memory")
    with running("orca", env=silent, stderr=subprocess.DEVNULL):
        hear("Screen reader on")
        with Game(program, THREE_PRESSES) as game:
            wait_for(game.board)
            xdotool("key", "ctrl+c")
            hear("notification .*opied")
            xdotool("key", "h")
            hear("notification .*Row 1, column 1")
            for row in (1, 3, 5):
                game.showing(f"Row {row}, column {row}")[0].queryAction().doAction(0)
            hear("notification Solved in 3 presses")


def the_language_follows_the_system():
    with Game("env", "LANGUAGE=de", "LC_ALL=de_DE.UTF-8", program, THREE_PRESSES) as game:
        wait_for(lambda: game.showing("Spielen"))
        xdotool("key", "ctrl+o")
        wait_for(lambda: game.showing("Abbrechen"))
    with Game("env", "LANGUAGE=he", "LC_ALL=he_IL.UTF-8", program) as game:
        wait_for(game.board)
        play, learn = (game.showing(mode)[0].queryComponent().getExtents(0) for mode in ("Play", "Learn"))
        assert play.x < learn.x


def a_game_is_won_under_wayland():
    shot = Path(home, "shot.png")
    subprocess.run([program, "render", THREE_PRESSES, "-o", shot], check=True)
    with running("weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket=private",
                 "--width=1300", "--height=900", stderr=subprocess.DEVNULL):
        wait_for(Path(home, "private").exists)
        with Game("env", "-u", "DISPLAY", "WAYLAND_DISPLAY=private", "QT_QPA_PLATFORM=wayland", program,
                  THREE_PRESSES, inside="weston") as game:
            for _ in range(3):
                before = wait_for(game.board)
                xdotool("key", "h")
                wait_for(lambda: [tile for tile in game.showing("Row ") if "hint" in tile.description])
                xdotool("key", "h", "space")
                wait_for(lambda: game.board() != before)
            wait_for(lambda: game.showing("Solved in 3 presses"))
            xdotool("key", "ctrl+4")
            capture = wait_for(lambda: game.showing("Capture the screen"))[0].queryAction()
            assert not game.showing("Watch my game")
            with running(sys.executable, Path(__file__).with_name("portal.py"), "none", shot,
                         stdin=subprocess.PIPE, stdout=subprocess.PIPE) as portal:
                assert portal.stdout.readline() == "ready\n"
                for _ in ("cancelled", "taken"):
                    assert not game.showing("The desktop gave no") and not game.showing("Which one wins")
                    capture.doAction(0)
                    assert portal.stdout.readline() == "asked\n"
                wait_for(lambda: game.showing("Which one wins"))
                wait_for(lambda: game.showing("Shortest: 3 presses"))
                assert not shot.with_name("Screenshot 1.png").exists()


enter()
program = Path(sys.argv[1], "lightsout").resolve()
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Desktop(home):
    the_theme_follows_the_portal()
    the_language_follows_the_system()
    a_game_is_won_under_wayland()
    orca_speaks_help_notices_and_the_win()
print("passed")
