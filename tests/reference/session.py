"""Runs netloupe-cli in a scratch folder, and counts the checks that fail."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np


class Session:
    def __init__(self, binaries):
        self.program = Path(binaries) / "netloupe-cli"
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.checks = self.failures = 0

    def cli(self, *arguments):
        done = subprocess.run([self.program, *map(str, arguments)], capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(done.stderr.strip())
        return done.stdout

    def run(self, path, inputs, *flags):
        given, results = self.folder / "inputs.npz", self.folder / "results.npz"
        np.savez(given, **inputs)
        self.cli("run", path, "--inputs", given, "--all", "-o", results, *flags)
        return dict(np.load(results))

    def expect(self, label, actual, expected, steps=0):
        """Integers within `steps`, and floats within 0.2% of the largest magnitude."""
        faults = [] if expected else ["nothing to compare"]
        for key, wanted in expected.items():
            if key not in actual or actual[key].shape != wanted.shape:
                faults.append(f"{key} is missing or has another shape")
                continue
            error = np.abs(actual[key].astype(float) - wanted).max(initial=0)
            if not error <= (
                2e-3 * np.abs(wanted).max(initial=0) if actual[key].dtype.kind == "f" else steps
            ):
                faults.append(f"{key} differs by {error}")
        self.count(f"{label} (tensors: {len(expected)})", faults)

    def count(self, label, faults):
        self.checks += 1
        self.failures += bool(faults)
        print(f"FAIL {label}: {faults[0]}" if faults else f"pass {label}")

    def status(self):
        print(f"{self.checks - self.failures} of {self.checks} checks pass")
        return 1 if self.failures or not self.checks else 0
