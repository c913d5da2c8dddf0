#!/usr/bin/env python3
"""What `meson setup` makes of the libraries that it finds."""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path


def pkg_config(*words):
    return subprocess.check_output(["pkg-config", *words], encoding="utf-8").strip()


class Setup(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def offer(self, package):
        """Makes pkg-config choose an empty shared library in place of `package`."""
        subprocess.run(["cc", "-shared", "-x", "c", os.devnull, "-o", f"lib{package}.so"],
                       cwd=self.folder, check=True)
        (self.folder / f"{package}.pc").write_text(
            f"libdir={self.folder}\nName: {package}\nDescription: a stand-in\nVersion: 99\n"
            f"Cflags: {pkg_config('--cflags', package)}\nLibs: -L${{libdir}} -l{package}\n")

    def configure(self, *options):
        path = os.pathsep.join([str(self.folder), os.environ.get("PKG_CONFIG_PATH", "")])
        return subprocess.run(
            [os.environ["MUSTER_MESON"], "setup", self.folder / "build",
             os.environ["MUSTER_SOURCE"], *options],
            env={**os.environ, "PKG_CONFIG_PATH": path}, capture_output=True, encoding="utf-8")

    def linked(self, *options):
        """The endings of the four libraries' files, and all that muster is linked with."""
        self.assertEqual(self.configure(*options).returncode, 0)
        text = (self.folder / "build" / "build.ninja").read_text()
        line = re.search(r"build src/muster: .*\n LINK_ARGS = (.*)", text)[1]
        return set(re.findall(r"lib(?:glib-2\.0|sqlite3|jansson|csv)\.(a|so)\b", line)), line

    def test_a_plain_setup_links_shared_libraries(self):
        self.assertEqual(self.linked()[0], {"so"})

    def test_the_archives_of_the_libraries_found_can_be_asked_for(self):
        if not Path(pkg_config("--variable=libdir", "jansson"), "libjansson.a").exists():
            self.skipTest("this system has no archives")
        self.assertEqual(self.linked("-Dstatic_libraries=true")[0], {"a"})

    def test_no_archive_stands_in_for_a_library_from_elsewhere(self):
        self.offer("jansson")
        endings, text = self.linked("-Dstatic_libraries=true")
        self.assertEqual(endings, {"so"})
        self.assertIn(str(self.folder / "libjansson.so"), text)

    def test_an_sqlite_without_sessions_is_refused_with_what_to_install(self):
        self.offer("sqlite3")
        done = self.configure()
        self.assertNotEqual(done.returncode, 0)
        self.assertRegex(done.stdout, "session extension.*libsqlite3-dev")


if __name__ == "__main__":
    if sys.platform != "linux":
        print("Skipped: static linking is for Linux.")
        sys.exit(77)
    unittest.main()
