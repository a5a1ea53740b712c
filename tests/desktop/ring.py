"""Plays a game on the private desktop by the ring that Watch my game puts on it."""
import re
import time

from desktop import wait_for, xdotool


def ring():
    """The middle of the ring, or None while there is none."""
    found = xdotool("search", "--onlyvisible", "--name", "^Next press$", "getwindowgeometry", "--shell")
    box = {name: int(value) for name, value in re.findall(r"(\w+)=(-?\d+)", found)}
    return (box["X"] + box["WIDTH"] // 2, box["Y"] + box["HEIGHT"] // 2) if "WIDTH" in box else None


def start_watching(watcher):
    watcher.activate()
    xdotool("key", "ctrl+4")
    wait_for(lambda: watcher.showing("Watch my game"))[0].queryAction().doAction(0)


def click(place):
    """Returns the seconds until the ring stood again, or None if it stayed away."""
    start = time.monotonic()
    xdotool("mousemove", *place, "click", 1)
    while (now := ring()) is None or (now == place and time.monotonic() < start + 1.5):
        if time.monotonic() > start + 3:
            return None
        time.sleep(0.02)
    return time.monotonic() - start


def press_until(is_won, most=120):
    """Returns the waits after each press of the ring."""
    waits = []
    while not is_won():
        assert len(waits) < most, "the ring leads nowhere"
        if (place := wait_for(lambda: ring() or is_won())) and not is_won():
            waits.append(click(place))
    return waits
