"""A private X desktop with an accessibility bus, and a game to drive on it."""
import os
import signal
import subprocess
import sys
import time


def enter():
    """Runs this script again under Xvfb and D-Bus, unless it is there already."""
    if "ON_PRIVATE_DESKTOP" not in os.environ:
        environment = dict(os.environ, ON_PRIVATE_DESKTOP="1", LC_ALL="C.UTF-8", QT_QPA_PLATFORM="xcb")
        environment.pop("AT_SPI_BUS_ADDRESS", None)
        # Without -noreset, the server restarts after each xdotool and drops the window manager.
        command = ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24 -noreset", "dbus-run-session", "--"]
        sys.exit(subprocess.call([*command, sys.executable, "-B", *sys.argv], env=environment))


def wait_for(look, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True, timeout=30).stdout.strip()


def window_manager_obeys():
    """Openbox announces itself before it listens, and a window that opens in between stays hidden."""
    xdotool("set_num_desktops", 1)
    return xdotool("get_num_desktops") == "1"


class Desktop:
    def __init__(self, home):
        os.environ.update(XDG_DATA_HOME=f"{home}/data", XDG_CONFIG_HOME=f"{home}/config", XDG_RUNTIME_DIR=home)
        os.environ["PULSE_SERVER"] = f"unix:{home}/sound"  # so that no test is heard in the room
        quiet = dict(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.helpers = [subprocess.Popen(["openbox"], **quiet),
                        subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"], **quiet)]
        ask = ["dbus-send", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"]
        wait_for(lambda: window_manager_obeys() and subprocess.call(ask, **quiet) == 0)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for helper in self.helpers:
            helper.terminate()


def is_running(pid):
    try:
        with open(f"/proc/{pid}/stat") as stat:
            return stat.read().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Game:
    """The command is the game itself, or a launcher that starts it. It may run inside a compositor's window."""

    def __init__(self, *command, inside=None):
        find = ["search", "--onlyvisible", *(["--class", inside] if inside else ["--name", "^Lights Out$"])]
        others = [] if inside else xdotool(*find).split()
        self.process = subprocess.Popen(command, cwd="/", env=dict(os.environ, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1"))
        self.window = wait_for(lambda: [window for window in xdotool(*find).split() if window not in others])[0]
        self.pid = self.process.pid if inside else int(xdotool("getwindowpid", self.window))
        self.inside = inside
        self.activate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if is_running(self.pid):
            os.kill(self.pid, signal.SIGKILL)
        self.process.wait()
        wait_for(lambda: not is_running(self.pid) and (self.inside or not xdotool("getwindowname", self.window)))

    def activate(self):
        xdotool("windowactivate", "--sync", self.window)

    def showing(self, prefix):
        """What the accessibility bus shows under a name that starts so."""
        import pyatspi

        def walk(node):
            node.clearCache()
            if node.name.startswith(prefix):
                yield node
            for child in node:
                if child and child.getState().contains(pyatspi.STATE_SHOWING):
                    yield from walk(child)

        desktop = pyatspi.Registry.getDesktop(0)
        desktop.clearCache()
        return [node for app in desktop if app and app.get_process_id() == self.pid for node in walk(app)]

    def board(self):
        import pyatspi
        return {tile.name: tile.getState().contains(pyatspi.STATE_CHECKED) for tile in self.showing("Row ")}

    def click(self, node):
        box = node.queryComponent().getExtents(0)
        xdotool("mousemove", box.x + box.width // 2, box.y + box.height // 2, "click", 1)

    def push(self, name):
        self.click(wait_for(lambda: self.showing(name))[0])

    def follow_hint(self):
        before = self.board()
        xdotool("key", "h")
        self.click(wait_for(lambda: [tile for tile in self.showing("Row ") if "hint" in tile.description])[0])
        wait_for(lambda: self.board() != before)
