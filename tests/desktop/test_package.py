"""Builds the Debian package and validates what is in it. Usage: test_package.py BUILD"""
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def run(*command, check=True):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    assert result.returncode == 0 or not check, (command, result.stdout, result.stderr)
    return result.stdout + result.stderr


build = Path(sys.argv[1])
name = "org.lightsout.LightsOut"
with tempfile.TemporaryDirectory() as folder:
    run("cpack", "--config", build / "CPackConfig.cmake", "-B", folder)
    package = next(Path(folder).glob("lightsout_*.deb"))
    depends = run("dpkg-deb", "--field", package, "Depends")
    assert all(each in depends for each in ("libqt6widgets6", "libqt6svg6", "qt6-image-formats-plugins")), depends
    run("dpkg-deb", "--extract", package, folder)
    program, share = Path(folder, "usr/bin/lightsout"), Path(folder, "usr/share")

    assert run("desktop-file-validate", share / f"applications/{name}.desktop") == ""
    report = run("appstreamcli", "validate", "--no-net", "--no-color", share / f"metainfo/{name}.metainfo.xml", check=False)
    # The project has no web address to give.
    assert set(re.findall(r"^[EW]: \S+ (\S+)", report, re.M)) <= {"url-homepage-missing"}, report
    assert "alidation" in report
    assert f'version="{run(program, "--version").split()[1]}"' in (share / f"metainfo/{name}.metainfo.xml").read_text()
    run("update-mime-database", share / "mime")
    assert "application/x-lightsout:*.lightsout" in (share / "mime/globs").read_text()
    assert (share / f"icons/hicolor/scalable/apps/{name}.svg").read_text().startswith("<svg")
    run("gunzip", share / "man/man6/lightsout.6.gz")
    assert run("groff", "-man", "-ww", "-z", share / "man/man6/lightsout.6") == ""
    # A licence and an address are the owner's to give.
    errors = set(re.findall(r"^E: lightsout: (\S+)", run("lintian", package, check=False), re.M))
    assert errors == {"no-copyright-file", "malformed-contact", "bogus-mail-host-in-debian-changelog"}, errors

    def completions(*words):
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _lightsout; echo "${COMPREPLY[@]}"'
        return run("bash", "-c", script, share / "bash-completion/completions/lightsout", program, *words).split()

    assert completions("so") == ["solve"]
    assert completions("solve", "--ti") == ["--time-limit"]
    assert ", ".join(completions("solve", "--preset", "")) in run(program, "solve", "--preset", "?", check=False)

log = run("cmake", "--build", build, "--target", "extract_strings")
assert "lacks Q_OBJECT" not in log and "unknown namespace" not in log, log
strings = (build / "lightsout.ts").read_text()
assert all(f"<source>{each}</source>" in strings for each in ("Hint", "Turn every light off.", "First steps"))
print("passed")
