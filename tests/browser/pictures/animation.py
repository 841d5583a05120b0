"""Films a page into a small GIF."""

from io import BytesIO
from itertools import pairwise
from time import monotonic

from PIL import Image

LAST_FRAME_MS = 3500


def film(page, is_over):
    """Each frame with its time in seconds, until `is_over()`."""
    frames = []
    while True:
        over = is_over()
        frames.append((monotonic(), page.screenshot(scale="css")))
        if over:
            return frames
        page.wait_for_timeout(40)


def save_gif(frames, path):
    pictures = [Image.open(BytesIO(png)).convert("RGB") for _, png in frames]
    # With one palette and no dithering, a frame stores only what has changed.
    width, height = pictures[0].size
    strip = Image.new("RGB", (width, height * len(pictures)))
    for at, picture in enumerate(pictures):
        strip.paste(picture, (0, at * height))
    palette = strip.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    lengths = [round(1000 * (end - start)) for (start, _), (end, _) in pairwise(frames)]
    first.save(path, save_all=True, append_images=rest, duration=[*lengths, LAST_FRAME_MS], loop=0)
