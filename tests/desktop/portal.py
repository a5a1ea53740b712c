"""Stands in for the desktop's portal. Usage: portal.py SCHEME [SCREENSHOT]
Each line of input is a new colour scheme. The first request for a screenshot is cancelled."""
import shutil
import sys
from pathlib import Path

import dbus
import dbus.mainloop.glib
import dbus.service
from gi.repository import GLib

SETTINGS = "org.freedesktop.portal.Settings"
SCHEME = ("org.freedesktop.appearance", "color-scheme")
PREFERENCES = {"none": 0, "dark": 1, "light": 2}


class Request(dbus.service.Object):
    @dbus.service.signal("org.freedesktop.portal.Request", signature="ua{sv}")
    def Response(self, response, results):
        pass


class Portal(dbus.service.Object):
    preference = PREFERENCES[sys.argv[1]]
    requests = 0

    @dbus.service.method("org.freedesktop.portal.Screenshot", in_signature="sa{sv}", out_signature="o", sender_keyword="sender")
    def Screenshot(self, parent, options, sender):
        path = f"/org/freedesktop/portal/desktop/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
        self.requests += 1
        if self.requests == 1:
            Request(bus, path).Response(1, {})
        else:
            copy = Path(shutil.copy(sys.argv[2], Path(sys.argv[2]).with_name("Screenshot 1.png")))
            Request(bus, path).Response(0, {"uri": copy.as_uri()})
        print("asked", flush=True)
        return path

    @dbus.service.method(SETTINGS, in_signature="ss", out_signature="v")
    def Read(self, group, key):
        assert (group, key) == SCHEME
        return dbus.UInt32(self.preference, variant_level=2)  # wrapped twice, as the real one does

    @dbus.service.signal(SETTINGS, signature="ssv")
    def SettingChanged(self, group, key, value):
        pass

    def change(self, *_):
        self.preference = PREFERENCES[sys.stdin.readline().strip()]
        self.SettingChanged(*SCHEME, dbus.UInt32(self.preference))
        return True


bus = dbus.SessionBus(mainloop=dbus.mainloop.glib.DBusGMainLoop())
portal = Portal(bus, "/org/freedesktop/portal/desktop")
name = dbus.service.BusName("org.freedesktop.portal.Desktop", bus, do_not_queue=True, replace_existing=True)
GLib.io_add_watch(sys.stdin, GLib.IO_IN, portal.change)
print("ready", flush=True)
GLib.MainLoop().run()
