#!/usr/bin/env python3
"""Write tests/io/fixtures/media: pictures and sounds, and in expected.npz the values that Pillow reads.

Needs numpy, Pillow, and Debian's libtiff-tools and sndfile-programs. The tests need only the files.
"""

import subprocess
import wave
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, ImageSequence

OUT = Path(__file__).resolve().parent / "fixtures" / "media"
RNG = np.random.default_rng(0)


def noise(*shape, dtype="u1"):
    return RNG.integers(0, np.iinfo(dtype).max, shape, dtype, endpoint=True)


def turned(orientation):
    exif = Image.Exif()
    exif[0x112] = orientation
    return exif


def write_pictures():
    def save(name, pixels, **options):
        image = pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)
        image.save(OUT / name, **options)

    def retiff(name, source, *flags):
        subprocess.run(["tiffcp", *flags, OUT / source, OUT / name], check=True)

    for extension in ("png", "tif", "pgm"):
        save(f"deep.{extension}", noise(3, 5, dtype="u2"))
    for extension in ("png", "tif"):
        save(f"grey_alpha.{extension}", noise(3, 5, 2))
        save(f"bits.{extension}", noise(3, 11) > 127)
    for extension in ("png", "tif", "webp"):
        save(f"alpha.{extension}", noise(3, 5, 4), lossless=True, exact=True)
        for orientation in range(2, 9) if extension == "png" else (6,):
            save(f"turned{orientation}.{extension}", noise(3, 5, 3), exif=turned(orientation), lossless=True)
    save("float.tif", RNG.normal(size=(3, 5)).astype("f4"), compression="tiff_adobe_deflate")
    save("signed.tif", np.int32([[-70000, 0, 70000], [1, 2, 3]]))
    save("big.tif", noise(19, 21, 3), big_tiff=True)
    retiff("tiles.tif", "big.tif", "-t", "-w", "16", "-l", "16", "-c", "lzw")
    retiff("planes.tif", "big.tif", "-p", "separate", "-r", "4")
    retiff("big_endian.tif", "deep.tif", "-B")
    for extension in ("ppm", "bmp"):
        save(f"plain.{extension}", noise(3, 5, 3))
    save("grey.gif", noise(3, 5))
    save("grey.jpg", np.full((16, 16), 90, "u1"))
    pages = [Image.fromarray(noise(3, 5, 3)) for _ in range(3)]
    for extension in ("tif", "gif", "webp"):
        save(f"pages.{extension}", pages[0], save_all=True, append_images=pages[1:], lossless=True)
    mask = Image.fromarray(np.uint8([[0, 1, 2], [2, 1, 0]]))
    mask.putpalette([0, 0, 0, 128, 0, 0, 0, 128, 0])
    for extension in ("png", "tif", "bmp"):
        save(f"mask.{extension}", mask)


def values_of(path):
    image = Image.open(path)
    if path.stem == "pages":
        return np.stack([np.asarray(page.convert("RGB")) for page in ImageSequence.Iterator(image)])
    plain = {"P": "L" if path.stem == "grey" else "RGB", "1": "L"}.get(image.mode)
    values = np.atleast_3d(ImageOps.exif_transpose(image.convert(plain) if plain else image))
    return values.astype("u2" if path.stem in ("deep", "big_endian") else values.dtype)


def write_sounds():
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(4000) / 16000)
    with wave.open(str(OUT / "tone.wav"), "wb") as out:
        out.setparams((2, 2, 16000, 0, "NONE", ""))
        out.writeframes(np.round(np.stack([tone, -tone], 1) * 32768).astype("<i2").tobytes())
    for extension in ("flac", "aiff", "caf", "w64", "nist", "ogg", "mp3"):
        subprocess.run(["sndfile-convert", OUT / "tone.wav", OUT / f"tone.{extension}"], check=True)


if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    for old in OUT.iterdir():
        old.unlink()
    write_pictures()
    np.savez_compressed(
        OUT / "expected.npz", **{path.name: values_of(path) for path in sorted(OUT.iterdir())}
    )
    write_sounds()
