"""Drives the installed program in a real X window. Usage: test_real_window.py BUILD"""
import subprocess
import sys
import tempfile
import time

from desktop import Desktop, Game, enter, wait_for, xdotool

enter()
with tempfile.TemporaryDirectory(prefix="with spaces ", ignore_cleanup_errors=True) as prefix, \
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Desktop(home):
    subprocess.run(["cmake", "--install", sys.argv[1], "--prefix", prefix], check=True, stdout=subprocess.DEVNULL)
    program = f"{prefix}/bin/lightsout"

    with Game(program, "11000/10100/01110/00101/00011") as game:
        board = wait_for(game.board)
        assert len(board) == 25 and sum(board.values()) == 11
        assert board["Row 2, column 3"] and not board["Row 2, column 2"]
        xdotool("key", "s")
        marked = wait_for(lambda: [tile.name for tile in game.showing("Row ") if "press 1" in tile.description])
        assert marked == ["Row 1, column 1", "Row 3, column 3", "Row 5, column 5"], marked
        game.follow_hint()
        board = game.board()
        time.sleep(3)  # and then kill -9

    with Game(program) as game:
        assert wait_for(game.board) == board
        game.follow_hint()
        assert not game.showing("Solved")
        game.showing("Row 5, column 5")[0].queryAction().doAction(0)
        assert wait_for(lambda: game.showing("Solved"))[0].name == "Solved in 3 presses"
        assert not any(game.board().values())

        game.push("Portrait")
        wait_for(lambda: not game.showing("Solved"))
        for _ in range(15):
            game.follow_hint()
        assert all(game.board().values()) and game.showing("Solved")
        xdotool("key", "ctrl+q")
        assert game.process.wait(30) == 0
print("passed")
