"""Times whole processes, adds the figures from bench.cpp, and prints the tables."""
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "desktop"))
from desktop import Desktop, Game, enter, wait_for, xdotool
from ring import click, ring, start_watching

QUIET = dict(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
YARDSTICK = "13f57de"  # the commit whose build is the unit of build time, on whatever machine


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


def solvable_board(width, height):
    """What random presses make of a dark classic board."""
    presses = [0] + [random.getrandbits(width) for _ in range(height)] + [0]
    with open(f"{home}/board", "w") as file:
        for above, here, below in zip(presses, presses[1:], presses[2:]):
            print(format((above ^ here ^ below ^ here << 1 ^ here >> 1) % 2**width, f"0{width}b"), file=file)
    return f"{home}/board"


def seconds_to_window(command):
    """Until the window manager lists the window, which it does on mapping it."""
    spy = subprocess.Popen(["xprop", "-root", "-spy", "_NET_CLIENT_LIST"], stdout=subprocess.PIPE, text=True)
    spy.stdout.readline()
    time.sleep(0.02)  # xprop prints before it begins to listen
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


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def two_figures(number):
    """Runs differ by some percent, so further digits would be noise."""
    rounded = float(f"{number:.2g}")
    return f"{rounded:,.0f}" if rounded >= 10 else f"{rounded:.1f}"


def ratio(work, ours, name, baseline):
    row(work, text(ours), f"{name}: {text(baseline)}", f"{two_figures(baseline / ours)}x as fast")


def speed():
    lines = [line for part in ("m4ri", "gray", "first", "window", "quit", "games")  # a fresh heap for each
             for line in subprocess.check_output([f"{sys.argv[1]}/bench", part], text=True).splitlines()]
    inside = {name: float(value) for name, value in map(str.split, lines)}
    heading("Work", "Ours", "Baseline", "Result")
    ratio("Solve 200x200, in process", inside["ours_200"], "M4RI", inside["m4ri_200"])
    ratio("Proven shortest, all-on 39x39", whole_process("solve", "--size", 39, "--target", "on")[0], "Gray code", inside["gray_39"])
    squares = [(whole_process("solve", "--size", side, "--target", "on", runs=1)[0], json.load(open(f"{home}/out"))["shortest"])
               for side in range(1, 101)]
    row("All-on squares to 100x100, the slowest", text(max(squares)[0]), "the 10 s limit", f"{sum(proven for _, proven in squares)} of 100 proven")
    small = whole_process("solve", random_board(1_000))[0]
    large, memory = whole_process("solve", random_board(10_000))
    ratio(f"A random 10,000x10,000 board, in {memory:.0f} MiB", large, "M4RI on 200x200", inside["m4ri_200"])
    row("The same, for each tile", f"{large * 10:.1f} ns", f"1,000x1,000: {small * 1000:.1f} ns", f"{large / 100 / small:.2f}x the time")
    row("First solution, 1,000x1,000, slowest wrap", text(inside["first_1000"]), "not run: 125 GB of matrix", "")
    ratio("First solution, 100x100, slowest of 511 stencils", inside["first_100"], "plain elimination", inside["plain_100"])
    deals = [whole_process("generate", "--logic", depth, "--size", 10, "--seed", seed, runs=1)[0]
             for depth in (1, 2, 3) for seed in range(10)]
    row("A logic puzzle on 10x10, the slowest of 30", text(max(deals)), "", "")
    chains = [whole_process("generate", "--logic", "chains", "--size", 10, "--seed", seed, runs=1)[0] for seed in range(10)]
    row("One with a chain, the slowest of 10", text(max(chains)), "", "")
    row("The daily logic puzzle, the slowest of three years", text(inside["daily"]), "budget: 1 s", "")
    orders = [whole_process("solve", *board, "--moves", "lit")[0]
              for board in (["00100/01110/00000/00000/00000"], ["1" + "0" * 24, "--grid", "ring"])]
    row("Lit only: a longest 5x5; one light on a ring of 25", "; ".join(map(text, orders)), "", "")
    row("Press to repaint, 100x100 with overlay", text(inside["press_100"]), f"pixmap copy: {text(inside['copy_window'])}",
        f"{inside['press_100'] / inside['copy_window']:.1f}x the time")
    row("Wrong press to new hint, 100x100, slowest difficulty", text(inside["hint_100"]), "a frame: 16.7 ms", "")
    row("Quit during a search of 79x79", text(inside["quit"]), "", "")
    row("Memory after 1,000 games", f"{inside['mib_1000']:.1f} MiB", f"after 100: {inside['mib_100']:.1f} MiB", "")


def proof(*arguments):
    figures = whole_process("solve", *arguments, "--time-limit", 0, runs=1)
    assert json.load(open(f"{home}/out"))["shortest"]
    return figures


def proofs():
    heading("Board", "All on", "Random", "MiB")
    for width, height in [(39, 39), (61, 61), (65, 65), (62, 64), (47, 95), (55, 71), (59, 67), (71, 83), (63, 95),
                          (79, 79), (95, 95)]:
        runs = [proof("--size", f"{width}x{height}", "--target", "on")]
        runs += [proof(solvable_board(width, height)) for _ in range(3)]
        seconds, memory = zip(*runs)
        row(f"{width}x{height}", text(seconds[0]), text(max(seconds[1:])), f"{max(memory):.0f}")


def read_afresh(path):
    """A file that the linker has just written is cached in larger pieces, which count as resident whole."""
    with open(path, "rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def lightness():
    heading("Measure", "Ours", "Peer")
    read_afresh(program)
    starts = [[seconds_to_window([each]) for each in (program, "/usr/games/sgt-flip")] for _ in range(61)]
    ours, flip = (text(statistics.median(each)) for each in zip(*starts))
    row("Start to a mapped window", ours, f"sgt-flip: {flip}")
    rests = [[at_rest([each]) for each in (program, "/usr/games/lightsoff")] for _ in range(5)]
    memory, cpu = zip(*(map(statistics.median, zip(*runs)) for runs in zip(*rests)))
    row("Memory at rest", f"{memory[0]:.1f} MiB", f"lightsoff: {memory[1]:.1f} MiB")
    row("CPU in 5 s at rest", f"{cpu[0]:.1f} ms", f"lightsoff: {cpu[1]:.1f} ms")


def watching():
    """Our first screen is the game that is watched, since it is large and its presses are animated."""
    def share_of_a_core(work):
        used = lambda: sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{watcher.pid}/task").glob("*/schedstat"))
        before, start = used(), time.perf_counter()
        work()
        return f"{(used() - before) / 1e7 / (time.perf_counter() - start):.1f}%"

    def press_each_second():
        for _ in range(12):
            waits.append(click(wait_for(ring)))
            time.sleep(1 - waits[-1])

    def drag_our_window(seconds):
        for step in range(5 * seconds):
            xdotool("windowmove", watcher.window, 20 + step % 37 * 13, 20 + step % 23 * 11)
            time.sleep(0.2)

    heading("Watch my game", "Measured", "Budget")
    waits = []
    other = ["env", f"XDG_DATA_HOME={home}/other", f"XDG_CONFIG_HOME={home}/other", program, "11111/11111/11111/11111/11111"]
    with Game(program) as watcher, Game(*other) as game:
        xdotool("windowmove", "--sync", watcher.window, -560, 300, "windowmove", "--sync", game.window, 430, 0)
        start_watching(watcher)
        click(wait_for(ring))
        row("Processor, while the board rests", share_of_a_core(lambda: time.sleep(10)), "5%")
        row("Processor, at a press a second", share_of_a_core(press_each_second), "5%")
        row("From a click to the next ring, the slowest", text(max(waits)), "500 ms")
        xdotool("windowminimize", game.window)
        row("Processor, in the first 20 s of a search for the board", share_of_a_core(lambda: drag_our_window(20)), "")
        row("Processor, in the 120 s after those", share_of_a_core(lambda: drag_our_window(120)), "5%")
        watcher.activate()
        xdotool("key", "Escape")
        time.sleep(4)
        row("Processor, once it is stopped", share_of_a_core(lambda: time.sleep(5)), "0%")


def images():
    heading("Seeds", "Right", "Right, with doubts", "Wrong and marked", "Refused", "Wrong and unmarked")
    for first, count in [(1, 300), (2001, 300), (700_001, 100)]:
        print(subprocess.check_output([f"{sys.argv[1]}/shots", str(first), str(count)], text=True), end="")


def spent(work):
    """The processor seconds of the programs that it runs, and the seconds by the clock."""
    used = lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    before, start = used(), time.perf_counter()
    work()
    return used() - before, time.perf_counter() - start


def builds():
    def run(script, folder):
        subprocess.run(script, shell=True, cwd=folder, check=True, **QUIET)

    run(f"git clone . {home}/clone && git clone . {home}/first && git -C {home}/first checkout {YARDSTICK}",
        Path(__file__).parents[2])
    unit, _ = spent(lambda: run("cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF && "
                                "cmake --build build --parallel $(nproc)", f"{home}/first"))
    print(f"\nThe unit is {text(unit)}.")
    heading("In a fresh clone", "Processor time", "In units", "Budget", "By the clock")
    for name, budget, work in [("`app/run`, to the window", 1.5, lambda: seconds_to_window([f"{home}/clone/app/run"])),
                               ("`tests/run` after it", 3, lambda: run("tests/run", f"{home}/clone"))]:
        processor, clock = spent(work)
        row(name, text(processor), f"{processor / unit:.2f}", budget, text(clock))


enter()
program = f"{sys.argv[1]}/lightsout"
with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, Desktop(home):
    for table in (speed, proofs, lightness, watching, images, builds):
        if table.__name__ in sys.argv[2:] or not sys.argv[2:]:
            random.seed(1)
            table()
