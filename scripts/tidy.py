"""Runs clang-tidy on the project's C++ files, skipping each one whose inputs have passed before.

Usage: tidy.py BUILD_FOLDER [FILE...]. The build must be up to date, since it knows what each file includes.
"""
import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

TIDY = "clang-tidy-19"
CLANG = "clang++-19"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "epicycle" / "clang-tidy"

Entry = dict[str, Any]  # Of compile_commands.json.


def arguments_for_clang(command: str) -> list[str]:
    """Clang cannot read GCC's precompiled headers, and compiler warnings are the build's concern."""
    arguments = [argument for argument in shlex.split(command) if argument != "-Werror"]
    if "-Winvalid-pch" in arguments:
        first = arguments.index("-Winvalid-pch")
        del arguments[first:first + 3]
    return arguments


def precompiled_header_of(command: str) -> str | None:
    arguments = shlex.split(command)
    return arguments[arguments.index("-Winvalid-pch") + 2] if "-Winvalid-pch" in arguments else None


def output_of(*command: str, folder: Path = ROOT) -> str:
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout


@functools.cache
def digest_of(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()


def inputs_of(arguments: list[str], build: Path) -> list[Path]:
    """The source and every header that it reads, as the compiler lists them."""
    output = arguments.index("-o")
    rule = output_of(*arguments[:output], *arguments[output + 2:], "-M", "-MT", "inputs", folder=build)
    return [build / name for name in shlex.split(rule.replace("\\\n", " "))[1:]]


def fingerprint(arguments: list[str], build: Path, version: str) -> str:
    """The same for every checkout of the same sources."""
    digest = hashlib.sha256((version + " ".join(arguments).replace(str(ROOT), "")).encode())
    for file in [ROOT / ".clang-tidy", *inputs_of(arguments, build)]:
        # moc writes the checkout's path into its output, which follows from the source anyway.
        if file.suffix != ".moc":
            digest.update(digest_of(file))
    return digest.hexdigest()


class Precompiled:
    """Clang's own versions of the build's precompiled headers, which save a third of the time."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = threading.Lock()

    def arguments_for(self, entry: Entry) -> list[str]:
        if entry["header"] is None:
            return []
        output = entry["arguments"].index("-o")
        flags = entry["arguments"][1:output]
        file = self.folder / (hashlib.sha256(shlex.join([entry["header"], *flags]).encode()).hexdigest() + ".pch")
        with self.lock:
            if not file.exists():
                output_of(CLANG, *flags, "-fpch-instantiate-templates", "-x", "c++-header", entry["header"],
                          "-o", str(file), folder=Path(entry["directory"]))
        return ["--extra-arg=-include-pch", f"--extra-arg={file}"]


def check(entry: Entry, database: str, version: str, precompiled: Precompiled) -> bool:
    stamp = CACHE / fingerprint(entry["arguments"], Path(entry["directory"]), version)
    if stamp.exists():
        return True
    result = subprocess.run([TIDY, "--quiet", "-p", database, *precompiled.arguments_for(entry), entry["file"]],
                            capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = [Path(name).resolve() for name in sys.argv[2:]] or [ROOT / "src", ROOT / "tests"]
    entries = {
        entry["file"]: {"directory": entry["directory"], "file": entry["file"],
                        "arguments": arguments_for_clang(entry["command"]),
                        "header": precompiled_header_of(entry["command"])}
        for entry in json.loads((build / "compile_commands.json").read_text())
        if any(Path(entry["file"]).resolve().is_relative_to(place) for place in wanted)
    }
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as database, ThreadPoolExecutor(os.cpu_count()) as pool:
        commands = [{key: entry[key] for key in ("directory", "file", "arguments")} for entry in entries.values()]
        Path(database, "compile_commands.json").write_text(json.dumps(commands))
        run = functools.partial(check, database=database, version=output_of(TIDY, "--version"),
                                precompiled=Precompiled(Path(database)))
        passed = sum(pool.map(run, entries.values()))
    print(f"clang-tidy: {passed} of {len(entries)} files passed")
    return 0 if entries and passed == len(entries) else 1


if __name__ == "__main__":
    sys.exit(main())
