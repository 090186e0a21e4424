#!/usr/bin/env python3
"""Write the cases of tst_operators. Needs TensorFlow 2.19 and numpy.

    generate.py [--rounds N -o FILE]

More rounds draw other shapes, options and values; NETLOUPE_OPERATOR_CASES=FILE makes the test use them.
"""

import argparse
import struct
import sys
import zlib
from pathlib import Path

import beyond_tflite
import building
import elementwise
import indexing
import layers
import movement
import recurrent
import sound
import stablehlo


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("-o", type=Path, default=Path(__file__).with_name("operators.bin"))
    arguments = parser.parse_args()
    models, refused = [], 0
    for _ in range(arguments.rounds):
        for family in (elementwise, layers, movement, indexing, recurrent, beyond_tflite, stablehlo, sound):
            for case in (case for group in family.GROUPS for case in group()):
                try:
                    models.append(building.solved(case))
                except (RuntimeError, ValueError) as error:
                    refused += 1
                    print(f"{case.name()}: {' '.join(str(error).split())[:200]}", flush=True)
    # Each model after its length, all in the form that qUncompress reads.
    joined = b"".join(struct.pack(">I", len(model)) + model for model in models)
    arguments.o.write_bytes(struct.pack(">I", len(joined)) + zlib.compress(joined, 9))
    print(f"{len(models)} cases written, {refused} refused by TFLite")
    return 1 if refused else 0


if __name__ == "__main__":
    sys.exit(main())
