#!/usr/bin/env python3
"""Packs a build's programs as an archive and a wheel that need no LLVM, with checksums."""

import argparse
import base64
import hashlib
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

SUMMARY = "Finds C and C++ services which do not shut down cleanly"
COMPONENTS = ("lifecycle-tidy", "builtin-headers", "docs")
# What a manylinux wheel may take from the machine.
SYSTEM_LIBRARY = re.compile(r"(lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)|ld-linux.*)\.so\.\d+")
# A manylinux tag also promises that the C++ runtime of each mainstream distribution with that
# glibc will do. By glibc's minor version, the latest that auditwheel allows on x86-64.
CXX_RUNTIMES = {
    17: {"GLIBCXX": "3.4.19", "CXXABI": "1.3.7", "GCC": "4.8.0"},
    24: {"GLIBCXX": "3.4.22", "CXXABI": "1.3.10", "GCC": "4.8.0"},
    27: {"GLIBCXX": "3.4.24", "CXXABI": "1.3.11", "GCC": "7.0.0"},
    31: {"GLIBCXX": "3.4.28", "CXXABI": "1.3.12", "GCC": "7.0.0"},
    34: {"GLIBCXX": "3.4.29", "CXXABI": "1.3.13", "GCC": "7.0.0"},
    35: {"GLIBCXX": "3.4.30", "CXXABI": "1.3.13", "GCC": "12.0.0"},
    39: {"GLIBCXX": "3.4.33", "CXXABI": "1.3.15", "GCC": "14.0.0"},
}


def output_of(*command: object) -> str:
    return subprocess.run([str(word) for word in command], stdout=subprocess.PIPE, text=True,
                          check=True).stdout


def stage(options: argparse.Namespace, prefix: Path) -> None:
    for component in COMPONENTS if options.runner_only else (*COMPONENTS, "lifecycle-clangd"):
        output_of("cmake", "--install", options.build, "--strip", "--component", component,
                  "--prefix", prefix)
    shutil.copytree(options.licences, prefix / "share/doc/lifecycle-tidy/licences")


def numbers_of(version: str) -> list[int]:
    return [int(number) for number in version.split(".")]


def glibc_shipped_with(family: str, version: str) -> int:
    """Returns the minor version of the oldest glibc whose distributions have that C++ runtime."""
    for minor, latest in CXX_RUNTIMES.items():
        if numbers_of(version) <= numbers_of(latest[family]):
            return minor
    sys.exit(f"pack: the programs need {family}_{version}, which no known manylinux tag allows; "
             "link them with -static-libstdc++ -static-libgcc")


def glibc_floor(programs: list[Path]) -> int:
    """Returns the minor version of the oldest glibc whose distributions can load them all."""
    headers = output_of("objdump", "--private-headers", *programs)
    for library in re.findall(r"NEEDED +(\S+)", headers):
        if not SYSTEM_LIBRARY.fullmatch(library):
            sys.exit(f"pack: the programs need {library}, which other machines may lack")
    minors = [int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers)]
    for family, version in re.findall(r" (GLIBCXX|CXXABI|GCC)_(\d+(?:\.\d+)*)$", headers, re.M):
        minors.append(glibc_shipped_with(family, version))
    return max(minors)


def write_archive(prefix: Path, archive: Path) -> None:
    def owned_by_nobody(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        return member

    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        packed.add(prefix, archive.name.removesuffix(".tar.gz"), filter=owned_by_nobody)


def record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"


def write_wheel(prefix: Path, version: str, tag: str, wheel: Path) -> None:
    """An installer lays the files out under its own prefix, as they are in the archive."""
    name = f"lifecycle_tidy-{version}"
    metadata = {
        "METADATA": f"Metadata-Version: 2.1\nName: lifecycle-tidy\nVersion: {version}\n"
                    f"Summary: {SUMMARY}\n",
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: pack\nRoot-Is-Purelib: false\nTag: {tag}\n",
    }
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as packed:
        for file in sorted(path for path in prefix.rglob("*") if path.is_file()):
            is_program = file.parent == prefix / "bin"
            place = f"scripts/{file.name}" if is_program else f"data/{file.relative_to(prefix)}"
            packed.write(file, f"{name}.data/{place}")
        for title, text in metadata.items():
            packed.writestr(f"{name}.dist-info/{title}", text)
        record = f"{name}.dist-info/RECORD"
        lines = [record_line(member, packed.read(member)) for member in packed.namelist()]
        packed.writestr(record, "".join(lines) + f"{record},,\n")


def write_checksums(files: list[Path], listing: Path) -> None:
    listing.write_text("".join(
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files))


def pack(options: argparse.Namespace, prefix: Path) -> None:
    stage(options, prefix)
    floor = glibc_floor(sorted((prefix / "bin").iterdir()))
    if options.glibc and floor > options.glibc:
        sys.exit(f"pack: the programs need a system with glibc 2.{floor}, not 2.{options.glibc}")
    version = output_of(prefix / "bin/lifecycle-tidy", "--version").split()[1]
    tag = f"py3-none-manylinux_2_{floor}_{platform.machine()}"
    archive = options.output / f"lifecycle-tidy-{version}-linux-{platform.machine()}.tar.gz"
    wheel = options.output / f"lifecycle_tidy-{version}-{tag}.whl"

    options.output.mkdir(parents=True, exist_ok=True)
    write_archive(prefix, archive)
    write_wheel(prefix, version, tag, wheel)
    write_checksums([archive, wheel], options.output / "SHA256SUMS")
    print(f"{archive}\n{wheel}\nThey need glibc 2.{floor} or later.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build directory, with Clang linked statically")
    parser.add_argument("licences", type=Path, help="a directory with those of all that it links")
    parser.add_argument("output", type=Path, help="the directory to write to")
    parser.add_argument("--glibc", type=int, metavar="MINOR",
                        help="fail if the programs need a later glibc than 2.MINOR")
    parser.add_argument("--runner-only", action="store_true", help="leave the language server out")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        try:
            pack(options, Path(scratch, "prefix"))
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"pack: {error}")


if __name__ == "__main__":
    main()
