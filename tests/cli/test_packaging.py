"""What the packages take from the libraries that they use."""

import shutil
import subprocess
import unittest
from pathlib import Path

from harness import ROOT, ProgramTest

LIBRARIES = sorted(Path("/usr/lib").glob("*/libxxhash.so.0.*"))


@unittest.skipUnless(LIBRARIES and shutil.which("dpkg-query"), "the libraries are not Debian's")
class Packaging(ProgramTest):
    def add_licences(self, library: str, *headers: str) -> int:
        for folder in ("taquin.libs", "taquin-1.dist-info"):
            (self.folder / folder).mkdir()
        self.write("taquin.libs/" + library.replace(".so", "-0123abcd.so"), "")
        return subprocess.run([ROOT / "scripts/add-licences.sh", self.folder, *headers],
                              capture_output=True).returncode

    def test_a_wheel_gets_the_licences_of_its_libraries_and_headers(self) -> None:
        self.assertEqual(self.add_licences(LIBRARIES[0].name, "/usr/include/hwy/base.h",
                                           "/usr/include/stdio.h"), 0)
        licences = self.folder / "taquin-1.dist-info/licenses"
        self.assertCountEqual([path.name for path in licences.iterdir()], ["xxhash", "highway"])
        self.assertIn("Yann Collet", (licences / "xxhash/copyright").read_text())
        self.assertIn("Apache License", (licences / "highway/Apache-2.0").read_text())

    def test_a_library_with_no_known_licence_is_an_error(self) -> None:
        self.assertNotEqual(self.add_licences("libunknown.so.1", "/usr/include/hwy/base.h"), 0)

    def test_slow_the_installed_program_looks_where_its_libraries_were(self) -> None:
        prefix = self.folder / "prefix"
        (prefix / "pkgconfig").mkdir(parents=True)
        shutil.copy(LIBRARIES[0], prefix / "libxxhash.so")
        self.write("prefix/pkgconfig/libxxhash.pc",
                   f"Name: xxhash\nDescription: moved\nVersion: 1\nLibs: -L{prefix} -lxxhash\n")
        subprocess.run(["cmake", "-S", ROOT, "-B", "build", "-DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON"],
                       env={**self.environment, "PKG_CONFIG_PATH": str(prefix / "pkgconfig")},
                       cwd=self.folder, capture_output=True, check=True)
        self.assertIn(f'NEW_RPATH "{prefix}"', (self.folder / "build/cmake_install.cmake").read_text())
