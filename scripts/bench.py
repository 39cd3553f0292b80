"""Runs the benchmarks, each in a process of its own, and prints the figures and their ratios as Markdown."""
import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from bench_exports import SCENES, measure_exports

COUNTS = (1_000, 10_000, 100_000)
SUBJECTS = ("engine", "rlottie", "canvas", "editor", "timeline")
ONE_SIZE = ("panels", "trail")
ONE_CORE = ("engine", "rlottie")  # rlottie would otherwise rasterise on several.

Figures = dict[tuple[str, int], float]

LABELS = {
    "engine.seek": "Seek",
    "engine.mixed": "Seek, mixed actions",
    "engine.emitted": "Seek, shots in flight",
    "engine.varied": "Seek, varied copies",
    "engine.keyed": "Seek, keyed radius and colour",
    "timeline.seek": "Seek, Qt Quick Timeline",
    "rlottie.seek": "Seek, rlottie",
    "canvas.frame": "Frame, canvas alone",
    "canvas.variedFrame": "Frame, varied colour and size",
    "canvas.keyedFrame": "Frame, keyed radius and colour",
    "canvas.emittedFrame": "Frame, shots in flight",
    "timeline.frame": "Frame, Qt Quick Timeline",
    "editor.scrub": "Scrub step",
    "editor.scrubSelected": "Scrub step, all selected, with paths and onion skin",
    "editor.drag": "Drag step",
    "editor.undo": "Undo",
    "editor.scrubEmpty": "Scrub step in an empty project",
    "canvas.frameBeforeDrawing": "Before drawing: frame, canvas alone",
    "timeline.frameBeforeDrawing": "Before drawing: frame, Qt Quick Timeline",
    "editor.scrubBeforeDrawing": "Before drawing: scrub step",
    "editor.dragBeforeDrawing": "Before drawing: drag step",
    "editor.select": "Select all",
    "editor.delete": "Delete all",
    "editor.open": "Open to first frame",
    "timeline.open": "Build the items, Qt Quick Timeline",
    "engine.load": "Load",
    "engine.save": "Save",
    "engine.render": "Export frame",
    "rlottie.render": "Export frame, rlottie",
    "editor.memory": "Peak memory, MB",
    "editor.memoryAfterEdits": "Peak memory, MB, after all the edits above",
    "timeline.memory": "Peak memory, MB, Qt Quick Timeline",
}

# The ratio of two figures at a count, and the least or the most that it should be.
AT_LEAST = (
    ("Seek, times faster than Qt Quick Timeline", "timeline.seek", "engine.seek", 10_000, 100),
    ("Seek, times faster than rlottie", "rlottie.seek", "engine.seek", 10_000, 20),
    ("Frame, times faster than Qt Quick Timeline", "timeline.frame", "canvas.frame", 10_000, 2),
    ("Export frame, times faster than rlottie", "rlottie.render", "engine.render", 10_000, 2),
    ("Open 100,000, times faster than Timeline builds them", "timeline.open", "editor.open", 100_000, 1),
)
AT_MOST = (
    ("Mixed seek over plain seek", "engine.mixed", "engine.seek", 10_000, 4),
    ("Keyed seek over plain seek", "engine.keyed", "engine.seek", 10_000, 3),
    ("Varied seek over plain seek", "engine.varied", "engine.seek", 10_000, 3),
    ("Emitted seek over plain seek", "engine.emitted", "engine.seek", 10_000, 3),
    ("Keyed frame over plain frame", "canvas.keyedFrame", "canvas.frame", 10_000, 1.3),
    ("Varied frame over plain frame", "canvas.variedFrame", "canvas.frame", 10_000, 1.3),
    ("Emitted frame over plain frame", "canvas.emittedFrame", "canvas.frame", 10_000, 1.3),
    ("Scrub step over the canvas alone", "editor.scrub", "canvas.frame", 10_000, 1.3),
    ("Drag step over a scrub step", "editor.drag", "editor.scrub", 10_000, 1.5),
    ("Undo over a scrub step", "editor.undo", "editor.scrub", 10_000, 1.5),
    ("Drag step over a scrub step, before drawing, at 100,000",
     "editor.dragBeforeDrawing", "editor.scrubBeforeDrawing", 100_000, 2),
    ("Selecting another node over a scrub step, at 1,000", "panels.select", "panels.scrub", 1_000, 2),
    ("Selecting a node, or none, after the other", "panels.selectFirst", "panels.scrub", 1_000, 2),
    ("Switching animation over a scrub step, at 1,000", "panels.switch", "panels.scrub", 1_000, 2),
    ("Dragging one of 10,000 keys over a scrub step", "panels.dragKey", "panels.scrubKeys", 1_000, 1.5),
    ("A whole trail's export frame at 590 s over one at 59 s", "trail.late", "trail.early", 1_000, 2),
    ("Peak memory at 100,000 over Timeline's", "editor.memory", "timeline.memory", 100_000, 0.5),
)
SCALING = ("engine.load", "engine.save", "engine.seek", "editor.select", "editor.delete", "editor.memory")
MOST_GROWTH = 12


def measure(program: Path, subject: str, count: int, project: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {
            "QSG_RENDER_LOOP": "basic", "QSG_NO_VSYNC": "1", "QT_QPA_UPDATE_IDLE_TIME": "0",
            "XDG_CONFIG_HOME": home, "XDG_STATE_HOME": home, "XDG_RUNTIME_DIR": home}
        pin = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))] if subject in ONE_CORE else []
        output = subprocess.run([*pin, program, subject, str(count), project], env=environment, check=True,
                                stdout=subprocess.PIPE, text=True).stdout
    return {f"{subject}.{name}": float(value) for name, value in map(str.split, output.splitlines())}


def measure_all(program: Path, rounds: int) -> Figures:
    """The subjects take turns, so that a busy spell on the machine does not fall on just one."""
    samples: dict[tuple[str, int], list[float]] = defaultdict(list)
    for count in COUNTS:
        with tempfile.TemporaryDirectory() as folder:
            project = Path(folder) / "swarm.epicycle"
            measure(program, "write", count, project)
            for subject in (SUBJECTS + (ONE_SIZE if count == COUNTS[0] else ())) * rounds:
                print(f"{subject} at {count:,}", file=sys.stderr)
                file = SCENES / "long-whole-trail.epicycle" if subject == "trail" else project
                for name, value in measure(program, subject, count, file).items():
                    samples[name, count].append(value)
    return {key: statistics.median(values) for key, values in samples.items()}


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|")


def print_ratio(label: str, ratio: float, target: str, holds: bool) -> None:
    print_row(label, number(ratio), target, "met" if holds else "**missed**")


def print_tables(figures: Figures) -> None:
    print_row("At 10,000 unless stated", "Ratio", "Target", "")
    print_row("---", "--:", "--:", "---")
    for label, over, under, count, least in AT_LEAST:
        ratio = figures[over, count] / figures[under, count]
        print_ratio(label, ratio, f"≥ {least}", ratio >= least)
    for label, over, under, count, most in AT_MOST:
        ratio = figures[over, count] / figures[under, count]
        print_ratio(label, ratio, f"≤ {most}", ratio <= most)
    for name in SCALING:
        ratio = figures[name, 100_000] / figures[name, 10_000]
        print_ratio(f"{LABELS[name]}, 100,000 over 10,000", ratio, f"≤ {MOST_GROWTH}", ratio <= MOST_GROWTH)
    print()
    print_row("Milliseconds", *(f"{count:,}" for count in COUNTS))
    print_row("---", *("--:" for _ in COUNTS))
    for name, label in LABELS.items():
        print_row(label, *(number(figures[name, count]) for count in COUNTS))


def print_exports(rows: list[tuple[str, float, float]]) -> None:
    print_row("Exports and checks", "Figure", "Target", "")
    print_row("---", "--:", "--:", "---")
    for label, figure, most in rows:
        print_ratio(label, figure, f"≤ {most}", figure <= most)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--first-release", type=Path, help="that release's program, whose exports are compared")
    parser.add_argument("--rounds", type=int, default=3, help="how many runs each figure is the median of")
    parser.add_argument("--only", choices=("swarms", "exports"))
    arguments = parser.parse_args()
    if arguments.only != "exports":
        print_tables(measure_all(arguments.build / "tests" / "benchmarks" / "benchmarks", arguments.rounds))
        print()
    if arguments.only != "swarms":
        print_exports(measure_exports(arguments.build / "epicycle", arguments.first_release, arguments.rounds))


if __name__ == "__main__":
    main()
