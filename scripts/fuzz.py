#!/usr/bin/env python3
"""Fuzz the given targets, or all, under the address and undefined-behaviour sanitizers.

Seeds are the project's own fixtures. What a target learns stays in build/fuzz/TARGET for the next time, and
the inputs that break it go to build/fuzz/found. Once mended, a small one belongs in tests/fuzz/cases/TARGET.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WORK = ROOT / "build/fuzz"
FIXTURES = ROOT / "tests/fixtures"
MAX_BYTES = 16384
TARGETS = """tflite onnx ort pte cc pb popef npy npz package manifest records safetensors text media typed
    classes answers edit workspace replies run ptd task litertlm gguf index.json pt pt2 program keras
    xml mlmodel graphdef index""".split()


def operator_models() -> Iterator[bytes]:
    packed = zlib.decompress((ROOT / "tests/runtime/cases/operators.bin").read_bytes()[4:])
    at = 0
    while at < len(packed):
        end = at + 4 + int.from_bytes(packed[at : at + 4], "big")
        yield packed[at + 4 : end]
        at = end


def fixtures(extension: str) -> list[Path]:
    return [
        path for folder in (FIXTURES, ROOT / "tests/io/fixtures") for path in folder.rglob(f"*.{extension}")
    ]


def seeds_of(target: str) -> Iterator[bytes]:
    yield from (path.read_bytes() for path in (ROOT / "tests/fuzz/cases" / target).glob("*"))
    yield from (path.read_bytes() for path in fixtures("tflite" if target == "run" else target))
    if target in ("tflite", "run"):
        yield from operator_models()
    elif target == "npy":
        for archive in map(zipfile.ZipFile, fixtures("npz")):
            yield from map(archive.read, archive.namelist())
    elif target == "media":
        yield from (path.read_bytes() for path in (ROOT / "tests/io/fixtures/media").iterdir())
    elif target == "workspace":
        yield from (path.read_bytes() for path in fixtures("netloupe"))
    elif target == "graphdef":
        yield (FIXTURES / "viewed/saved/saved_model.pb").read_bytes()
    elif target in ("program", "keras"):
        for archive in map(zipfile.ZipFile, fixtures("pt2" if target == "program" else target)):
            names = [name for name in archive.namelist() if name.endswith(("/model.json", "config.json"))]
            yield from map(archive.read, names)
    elif target == "manifest":
        yield (FIXTURES / "package/metadata/MANIFEST").read_bytes()
    elif target == "package":
        # Stored, so that a change of a byte reaches the MANIFEST and the models.
        with zipfile.ZipFile(WORK / "package.zip", "w") as archive:
            for name in ("metadata/MANIFEST", "first.tflite", "second.tflite"):
                archive.write(FIXTURES / "package" / name, name)
        yield (WORK / "package.zip").read_bytes()


def fuzz(target: str, seconds: int) -> bool:
    corpus, found = WORK / target, WORK / "found"
    for folder in (corpus, found):
        folder.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds_of(target)):
        (corpus / f"seed{number}").write_bytes(seed[:MAX_BYTES])
    scratch = Path(f"/dev/shm/netloupe-fuzz-{os.getpid()}")
    scratch.mkdir()
    flags = [f"-max_total_time={seconds}", f"-max_len={MAX_BYTES}", f"-artifact_prefix={found}/{target}-"]
    flags += ["-timeout=20", "-malloc_limit_mb=512"]
    with (WORK / f"{target}.log").open("w+", errors="replace") as log:
        environment = os.environ | {"NETLOUPE_FUZZ_TARGET": target, "TMPDIR": str(scratch)}
        command = [str(ROOT / "build/sanitizers/bin/fuzz"), *flags, str(corpus)]
        status = subprocess.run(command, env=environment, stderr=log, check=False).returncode
        shutil.rmtree(scratch)
        log.seek(0)
        print(
            target,
            *re.findall(r"^(?:Done|SUMMARY|.*Test unit written).*", log.read(), re.M),
            sep=": ",
            flush=True,
        )
    return status == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--seconds", type=int, default=300, help="for each target")
    arguments = parser.parse_args()
    if unknown := set(arguments.targets) - set(TARGETS):
        parser.error(f"there is no target {', '.join(unknown)}")
    subprocess.run([ROOT / "scripts/build", "fuzz"], env=os.environ | {"PRESET": "sanitizers"}, check=True)
    results = [fuzz(target, arguments.seconds) for target in arguments.targets or TARGETS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
