"""Measures exports and checks through the command line. The figures go into bench.py's tables."""
import json
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples" / "first-release"
SCENES = ROOT / "tests" / "benchmarks" / "scenes"
ENDINGS = {"Lottie": "json", "SVG": "svg"}

# Stands in for ffmpeg once, and keeps each run's arguments and frames.
RECORDER = """#!/bin/bash
run=$(mktemp --directory "$RUNS/$(date +%s%N).XXX")
printf '%s\\0' "$@" > "$run/arguments"
tee "$run/frames" | "$FFMPEG" "$@"
"""

Command = Sequence[str | Path]


def run(command: Command, environment: dict[str, str] | None = None) -> str:
    return subprocess.run(command, env=os.environ | (environment or {}), check=True, capture_output=True,
                          text=True).stdout


class ExportBench:
    def __init__(self, program: Path, folder: Path, rounds: int) -> None:
        self.program = program
        self.folder = folder
        self.rounds = rounds

    def seconds(self, work: Callable[[], object]) -> float:
        def once() -> float:
            start = time.perf_counter()
            work()
            return time.perf_counter() - start
        return statistics.median(once() for _ in range(self.rounds))

    def export(self, project: Path, ending: str, program: Path | None = None) -> Path:
        output = self.folder / f"out.{ending}"
        run([program or self.program, "export", project, "-o", output])
        return output

    def kilobytes(self, project: Path, ending: str) -> float:
        return self.export(project, ending).stat().st_size / 1000

    def with_copies(self, name: str, *copies: int) -> Path:
        """The scene, with so many copies in each of its rings in turn."""
        project = json.loads((SCENES / f"{name}.epicycle").read_text())
        for ring, count in zip([node for node in project["nodes"] if "copies" in node], copies, strict=True):
            ring["copies"] = count
        file = self.folder / f"{name}-{copies[0]}-{copies[-1]}.epicycle"
        file.write_text(json.dumps(project))
        return file

    def growth_of_tilted_ring(self, copies: int, ending: str) -> tuple[float, float]:
        """In size and in time, for ten times the copies."""
        few, many = (self.with_copies("tilted-ring", count) for count in (copies, 10 * copies))
        return (self.kilobytes(many, ending) / self.kilobytes(few, ending),
                self.seconds(lambda: self.export(many, ending)) / self.seconds(lambda: self.export(few, ending)))

    def growth_of_loop_check(self, name: str, few: Sequence[int], many: Sequence[int]) -> float:
        def seconds_for(copies: Sequence[int]) -> float:
            command: Command = [self.program, "check", "--loop", self.with_copies(name, *copies)]

            def check() -> None:
                if "to close the loop" not in subprocess.run(command, capture_output=True, text=True).stdout:
                    raise RuntimeError(f"{name} is offered no fix")
            return self.seconds(check)
        return seconds_for(many) / seconds_for(few)

    def milliseconds_in_chromium(self, project: Path, ending: str, program: Path) -> float:
        stage = json.loads(project.read_text()).get("stage", {})
        command: Command = ["node", self.program.parent / "browser" / "draw_time.mjs",
                            shutil.which("chromium") or "chromium", self.export(project, ending, program),
                            str(stage.get("width", 1280)), str(stage.get("height", 720))]
        return statistics.median(float(run(command)) for _ in range(self.rounds))

    def over_ffmpeg_alone(self, project: Path, ending: str) -> float:
        ffmpeg = shutil.which("ffmpeg") or "ffmpeg"
        with tempfile.TemporaryDirectory(dir=self.folder) as name:
            folder = Path(name)
            (folder / "runs").mkdir()
            (folder / "ffmpeg").write_text(RECORDER)
            (folder / "ffmpeg").chmod(0o755)
            run([self.program, "export", project, "-o", folder / f"out.{ending}"],
                {"PATH": f"{folder}:{os.environ['PATH']}", "RUNS": str(folder / "runs"), "FFMPEG": ffmpeg})

            def replay() -> None:
                for recorded in sorted((folder / "runs").iterdir()):
                    arguments = (recorded / "arguments").read_text().split("\0")[:-1]
                    Path(arguments[-1].removeprefix("file:")).parent.mkdir(parents=True, exist_ok=True)
                    with (recorded / "frames").open("rb") as frames:
                        subprocess.run([ffmpeg, *arguments], stdin=frames, check=True)
            return self.seconds(lambda: self.export(project, ending)) / self.seconds(replay)

    def memory_on_two_cores_over_one(self) -> float:
        side = 8192

        def chunk(kind: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        (self.folder / "large.png").write_bytes(
            b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress((b"\0" + b"\x40\x80\xff\xc0" * side) * side, 1)) + chunk(b"IEND", b""))
        project = self.folder / "large.epicycle"
        project.write_text(json.dumps({"format": "epicycle", "version": 1, "duration": 0.2, "nodes": [
            {"id": "art", "scale": [0.08, 0.08], "look": {"type": "image", "source": "large.png"}}]}))

        def peak(cores: int) -> int:
            allowed = ",".join(map(str, sorted(os.sched_getaffinity(0))[:cores]))
            run(["time", "--format=%M", "--output", self.folder / "peak", "taskset", "--cpu-list", allowed,
                 self.program, "export", project, "--format", "png", "-o", self.folder / f"frames-{cores}"])
            return int((self.folder / "peak").read_text())
        return peak(2) / peak(1)


def measure_exports(program: Path, first_release: Path | None, rounds: int) -> list[tuple[str, float, float]]:
    """Each row has a label, a figure, and the most that it should be."""
    rows: list[tuple[str, float, float]] = []

    def add(label: str, figure: float, most: float) -> None:
        print(label, file=sys.stderr)
        rows.append((label, figure, most))

    with tempfile.TemporaryDirectory() as folder:
        bench = ExportBench(program, Path(folder), rounds)
        for name, most in (("solar-system", 250), ("atom", 150), ("boss-with-a-mace", 60),
                           ("spike-balls-round-a-boss", 30), ("ferris-wheel", 40)):
            for label, ending in ENDINGS.items():
                add(f"{label} of {name}, KB", bench.kilobytes(SAMPLES / f"{name}.epicycle", ending), most)
        for label, ending in ENDINGS.items():
            sizes, times = zip(*(bench.growth_of_tilted_ring(copies, ending) for copies in (30, 100)))
            add(f"{label} size, for ten times a tilted ring's copies", max(sizes), 12)
            add(f"{label} export time, for the same", max(times), 12)
        for name in ("solar-system", "atom") if first_release else ():
            for label, ending in ENDINGS.items():
                now, then = (bench.milliseconds_in_chromium(SAMPLES / f"{name}.epicycle", ending, exporter)
                             for exporter in (program, first_release or program))
                add(f"Drawing the {label} of {name} ({now:.1f} ms), over the first release's", now / then, 0.33)
        add("Loop check and fixes, for ten times an open ring's copies",
            bench.growth_of_loop_check("open-ring", [1000], [10_000]), 12)
        add("The same for nested rings", bench.growth_of_loop_check("nested-rings", [10, 10, 10], [22, 22, 22]), 12)
        for ending in ("mp4", "gif"):
            add(f"{ending.upper()} of atom over ffmpeg alone",
                bench.over_ffmpeg_alone(SAMPLES / "atom.epicycle", ending), 1.3)
        add("Memory for an 8,192² image, on two cores over one", bench.memory_on_two_cores_over_one(), 1.1)
    return rows
