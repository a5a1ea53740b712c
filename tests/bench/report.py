"""Times whole processes, adds the figures from bench.cpp, and prints one table."""
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "desktop"))
from desktop import Desktop, enter, wait_for, xdotool

QUIET = dict(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def whole_process(*arguments, runs=3):
    """The median seconds, and the peak MiB, with the output written to a file."""
    seconds = []
    for _ in range(runs):
        with open(f"{home}/out", "w") as out:
            start = time.perf_counter()
            usage = os.wait4(subprocess.Popen([program, *map(str, arguments), "--json"], stdout=out).pid, 0)[2]
            seconds.append(time.perf_counter() - start)
    return statistics.median(seconds), usage.ru_maxrss / 1024


def random_board(side):
    with open(f"{home}/board", "w") as file:
        for _ in range(side):
            print(format(random.getrandbits(side), f"0{side}b"), file=file)
    return f"{home}/board"


def seconds_to_window(command):
    """Until the window manager lists the window, which it does on mapping it."""
    spy = subprocess.Popen(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], stdout=subprocess.PIPE, text=True)
    spy.stdout.readline()
    start = time.perf_counter()
    game = subprocess.Popen(command, **QUIET)
    while "0x" not in spy.stdout.readline():
        pass
    seconds = time.perf_counter() - start
    for process in (game, spy):
        process.kill()
        process.wait()
    time.sleep(0.2)
    return seconds


def at_rest(command):
    """Resident MiB, and CPU milliseconds in five idle seconds."""
    game = subprocess.Popen(command, **QUIET)
    wait_for(lambda: xdotool("search", "--onlyvisible", "--pid", game.pid))
    busy = lambda: sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{game.pid}/task").glob("*/schedstat"))
    time.sleep(3)
    before = busy()
    time.sleep(5)
    figures = int(Path(f"/proc/{game.pid}/statm").read_text().split()[1]) / 256, (busy() - before) / 1e6
    game.kill()
    game.wait()
    return figures


def text(seconds):
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def row(work, ours, baseline, result):
    print(f"| {work} | {ours} | {baseline} | {result} |", flush=True)


def two_figures(number):
    """Runs differ by some percent, so further digits would be noise."""
    rounded = float(f"{number:.2g}")
    return f"{rounded:,.0f}" if rounded >= 10 else f"{rounded:.1f}"


def ratio(work, ours, name, baseline):
    row(work, text(ours), f"{name}: {text(baseline)}", f"{two_figures(baseline / ours)}x as fast")


enter()
program = f"{sys.argv[1]}/lightsout"
random.seed(1)
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Desktop(home):
    lines = [line for part in ("m4ri", "gray", "first", "window", "quit", "games")  # a fresh heap for each
             for line in subprocess.check_output([f"{sys.argv[1]}/bench", part], text=True).splitlines()]
    inside = {name: float(value) for name, value in map(str.split, lines)}
    row("Work", "Ours", "Baseline", "Result")
    row(*["---"] * 4)
    ratio("Solve 200x200, in process", inside["ours_200"], "M4RI", inside["m4ri_200"])
    ratio("Proven shortest, all-on 39x39", whole_process("solve", "--size", 39, "--target", "on")[0], "Gray code", inside["gray_39"])
    squares = [(whole_process("solve", "--size", side, "--target", "on", runs=1)[0], json.load(open(f"{home}/out"))["shortest"])
               for side in range(1, 61)]
    row("All-on squares to 60x60, the slowest", text(max(squares)[0]), "the 10 s limit", f"{sum(proven for _, proven in squares)} of 60 proven")
    small = whole_process("solve", random_board(1_000))[0]
    large, memory = whole_process("solve", random_board(10_000))
    ratio(f"A random 10,000x10,000 board, in {memory:.0f} MiB", large, "M4RI on 200x200", inside["m4ri_200"])
    row("The same, for each tile", f"{large * 10:.1f} ns", f"1,000x1,000: {small * 1000:.1f} ns", f"{large / 100 / small:.2f}x the time")
    row("First solution, 1,000x1,000, slowest wrap", text(inside["first_1000"]), "not run: 125 GB of matrix", "")
    ratio("First solution, 100x100, slowest of 511 stencils", inside["first_100"], "plain elimination", inside["plain_100"])
    deals = [whole_process("generate", "--logic", depth, "--size", 10, "--seed", seed, runs=1)[0]
             for depth in (1, 2, 3) for seed in range(10)]
    row("A logic puzzle on 10x10, the slowest of 30", text(max(deals)), "", "")
    orders = [whole_process("solve", *board, "--moves", "lit")[0]
              for board in (["00100/01110/00000/00000/00000"], ["1" + "0" * 24, "--grid", "ring"])]
    row("Lit only: a longest 5x5; one light on a ring of 25", "; ".join(map(text, orders)), "", "")
    starts = [[seconds_to_window([each]) for each in (program, "/usr/games/sgt-flip")] for _ in range(31)]
    ours, flip = map(statistics.median, zip(*starts))
    ratio("Start to a mapped window", ours, "sgt-flip", flip)
    ours, peer = at_rest([program]), at_rest(["/usr/games/lightsoff"])
    row("Memory at rest", f"{ours[0]:.1f} MiB", f"lightsoff: {peer[0]:.1f} MiB", f"{ours[0] / peer[0]:.2f}x as much")
    row("CPU in 5 s at rest", f"{ours[1]:.1f} ms", f"lightsoff: {peer[1]:.1f} ms", "")
    row("Press to repaint, 100x100 with overlay", text(inside["press_100"]), f"pixmap copy: {text(inside['copy_window'])}",
        f"{inside['press_100'] / inside['copy_window']:.1f}x the time")
    row("Wrong press to new hint, 100x100, slowest difficulty", text(inside["hint_100"]), "a frame: 16.7 ms", "")
    row("Quit during a search of 61x61", text(inside["quit"]), "", "")
    row("Memory after 1,000 games", f"{inside['mib_1000']:.1f} MiB", f"after 100: {inside['mib_100']:.1f} MiB", "")
