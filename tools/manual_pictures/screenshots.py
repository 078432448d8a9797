"""Take screenshots, and keep them small."""

from __future__ import annotations

from io import BytesIO

from PIL import Image, ImageOps
from playwright.sync_api import Locator, Page

from .positions import FOLDER

_GAP = 16
_SETTLING_MS = 600


def taken(part: Page | Locator, wait: int = _SETTLING_MS) -> Image.Image:
    page = part if isinstance(part, Page) else part.page
    page.mouse.move(0, 0)
    page.wait_for_timeout(wait)
    return Image.open(BytesIO(part.screenshot())).convert("RGB")


def save(name: str, *shots: Image.Image) -> None:
    """Side by side."""
    width = sum(shot.width + _GAP for shot in shots) - _GAP
    sheet, left = Image.new("RGB", (width, max(shot.height for shot in shots)), "white"), 0
    for shot in shots:
        sheet.paste(shot, (left, 0))
        left += shot.width + _GAP
    _few_colours(sheet).save(FOLDER / f"{name}.png", optimize=True)


def save_animation(name: str, frames: list[tuple[Image.Image, int]]) -> None:
    """Each frame comes with its milliseconds."""
    largest = max(shot.size for shot, _ in frames)
    first, *rest = (_few_colours(ImageOps.pad(shot, largest, color="white")) for shot, _ in frames)
    times = [time for _, time in frames]
    first.save(FOLDER / f"{name}.gif", save_all=True, append_images=rest, duration=times, loop=0)


def _few_colours(shot: Image.Image) -> Image.Image:
    return shot.quantize(256, Image.Quantize.MEDIANCUT, kmeans=4, dither=Image.Dither.NONE)
