"""Stands in for the desktop's settings portal. Each line of input is a new colour scheme."""
import sys

import dbus
import dbus.mainloop.glib
import dbus.service
from gi.repository import GLib

SETTINGS = "org.freedesktop.portal.Settings"
SCHEME = ("org.freedesktop.appearance", "color-scheme")
PREFERENCES = {"none": 0, "dark": 1, "light": 2}


class Portal(dbus.service.Object):
    preference = PREFERENCES[sys.argv[1]]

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
name = dbus.service.BusName("org.freedesktop.portal.Desktop", bus, do_not_queue=True)
GLib.io_add_watch(sys.stdin, GLib.IO_IN, portal.change)
print("ready", flush=True)
GLib.MainLoop().run()
