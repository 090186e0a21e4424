#!/usr/bin/env python3
"""Check with h5py that a save keeps all of an HDF5 file that was not edited.

Usage: saved_hdf5.py BIN [FILE...]. Each file gets one new attribute, and is then compared with its copy:
links, types, storage, values, attributes, references and order. Files with every feature that h5py offers are
always added.
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import h5py
import numpy as np

MARK = "added_by_the_check"


def weave(file: Any) -> None:
    file["zeta/values"] = np.arange(12, dtype=">f4").reshape(3, 4)
    values = file["zeta/values"]
    file["alpha"] = values
    file["zeta/loop"] = file["zeta"]
    file["soft"], file["dangling"] = h5py.SoftLink("/zeta/values"), h5py.SoftLink("/nowhere")
    file["elsewhere"] = h5py.ExternalLink("other.h5", "/x")
    file["time"] = [0.0, 0.5, 1.0]
    file["time"].make_scale("t")
    values.dims[0].attach_scale(file["time"])
    file["point"] = np.dtype([("x", "f4"), ("name", h5py.string_dtype())])
    file["point"].attrs["unit"] = "mm"
    file.create_dataset("points", (2,), file["point"])[0] = (1.5, "first")
    file["pair"] = np.dtype([("a", "i1"), ("b", ">f8")])
    file.create_dataset("pairs", (2,), file["pair"], compression="gzip")[1] = (1, 2.5)
    file.attrs.create("origin", np.array((0.0, "zero"), file["point"].dtype), dtype=file["point"])
    file.create_dataset("refs", data=[file["zeta"].ref, values.ref, h5py.Reference()], dtype=h5py.ref_dtype)
    file.create_dataset("regions", data=[values.regionref[1:, ::2]], dtype=h5py.regionref_dtype)
    file["zeta"].attrs["friend"] = file["time"].ref
    file.create_dataset("ragged", (2,), h5py.vlen_dtype("i4"))[1] = [1, 2, 3]
    file.create_dataset("lzf", data=np.arange(5000) // 7, compression="lzf", shuffle=True, fletcher32=True)
    file.create_dataset("growing", (3,), "i2", maxshape=(None,), fillvalue=-1)
    file.create_dataset("unwritten", (1 << 20, 1 << 10), "f8", chunks=(8, 8))
    file.create_dataset("filled", (3,), h5py.string_dtype(), fillvalue="none", chunks=(1,))[0] = "one"
    file.create_dataset("filled_whole", (2,), h5py.string_dtype(), fillvalue="none")[:] = ["a", "b"]
    file["nothing"] = h5py.Empty("f4")
    layout = h5py.VirtualLayout((3, 4), "f4")
    layout[:] = h5py.VirtualSource(".", "zeta/values", (3, 4))
    file.create_virtual_dataset("view", layout)
    ordered = file.create_group("ordered", track_order=True)
    for number in range(30, 0, -1):
        ordered[f"größe {number}"] = ordered.attrs[f"note {number}"] = f"text {number}"
    ordered.attrs["large"] = np.arange(40000.0)
    ordered.attrs["empty"] = h5py.Empty("i1")
    file.attrs["names"] = np.array([b"one", b"three"])


def woven_files(folder: Path) -> Iterator[Path]:
    kinds: dict[str, dict[str, Any]] = {
        "plain": {},
        "ordered": {"track_order": True},
        "newer": {"libver": ("v110", "v110")},
        "paged": {"fs_strategy": "page", "fs_persist": True, "libver": ("v110", "v110")},
        "blocked": {"userblock_size": 1024},
    }
    for name, options in kinds.items():
        path = folder / f"{name}.h5"
        with h5py.File(path, "w", **options) as file:
            weave(file)
        if "userblock_size" in options:
            with path.open("r+b") as raw:
                raw.write(b"MATLAB 7.3, or any other header")
        yield path


class Description:
    """What h5py can tell of a file, with each object named by the first path that leads to it."""

    def __init__(self, path: Path) -> None:
        self.lines: list[str] = []
        self.homes: dict[Any, str] = {}
        with h5py.File(path, "r") as self.file:
            self.find(self.file["/"], "")
            for item, home in self.homes.items():
                self.describe(item, home)
            self.lines.append(repr(path.read_bytes()[: self.file.userblock_size]))

    def find(self, item: Any, path: str) -> None:
        self.homes[item] = path
        for name in item if isinstance(item, h5py.Group) else ():
            link = item.get(name, getlink=True)
            if isinstance(link, h5py.HardLink) and item[name] not in self.homes:
                self.find(item[name], f"{path}/{name}")
            is_hard = isinstance(link, h5py.HardLink)
            self.lines.append(f"{path}/{name} -> {self.homes[item[name]] if is_hard else link}")

    def text(self, value: Any) -> str:
        if isinstance(value, h5py.Reference):
            region = self.file[value][value] if value and isinstance(value, h5py.RegionReference) else ""
            return f"{self.homes[self.file[value]]} {region}" if value else "null"
        if isinstance(value, np.ndarray | np.void) and value.dtype.hasobject:
            return str([self.text(each) for each in (value.flat if isinstance(value, np.ndarray) else value)])
        return repr(value.tolist() if isinstance(value, np.ndarray | np.void) else value)

    def describe(self, item: Any, path: str) -> None:
        for name in item.attrs:
            if name != MARK:
                stored = item.attrs.get_id(name)
                named = stored.get_type().committed()
                self.lines.append(f"{path}@{name} {stored.dtype} {named} {self.read(item.attrs, name)}")
        if isinstance(item, h5py.Dataset):
            kind = item.id.get_type()
            named = self.homes.get(h5py.Datatype(kind)) if kind.committed() else None
            storage = (item.shape, item.maxshape, item.chunks, item._filters, item.is_virtual, item.external)
            values = self.read(item, () if (item.size or 0) < 1 << 22 else 0)
            self.lines.append(f"{path} {item.dtype} {named} {storage} {values}")

    def read(self, holder: Any, key: Any) -> str:
        try:
            return self.text(holder[key])
        except (OSError, TypeError, ValueError) as error:
            return type(error).__name__


def fault_of(program: Path, path: Path, out: Path) -> str:
    command = [str(program), "edit", str(path), "-o", str(out), "--set-attribute", "", MARK, "1"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        return done.stderr.strip()
    before, after = Description(path).lines, Description(out).lines
    differing = [
        f"{old[:200]} became {new[:200]}" for old, new in zip(before, after, strict=False) if old != new
    ]
    return differing[0] if differing else "" if len(before) == len(after) else "another number of parts"


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        paths = [*woven_files(Path(scratch)), *map(Path, sys.argv[2:])]
        faults = {
            path: fault_of(Path(sys.argv[1], "netloupe-cli"), path, Path(scratch, "out.h5")) for path in paths
        }
    for path, fault in faults.items():
        if fault:
            print(f"{path.name}: {fault}")
    print(f"saved HDF5 files: {sum(not fault for fault in faults.values())} of {len(faults)} whole")
    return int(any(faults.values()))


if __name__ == "__main__":
    sys.exit(main())
