"""Renders the PNG and ICO files in a browser."""

from base64 import b64decode, b64encode

from playwright.sync_api import Page, sync_playwright

from art import badges, encoders, previews
from art.drawings import FOLDER
from scripts.browsers import launch

HOME_SCREEN_SIZES = (180, 192, 512)
FAVICON_SIZES = (16, 32, 48)

_DECODE_PNG = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
}"""


def render_pictures() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright, "--disable-lcd-text")
        for name, content in _pictures(browser.new_page()).items():
            (FOLDER / name).write_bytes(content)
        browser.close()


def _pictures(page: Page) -> dict[str, bytes]:
    favicons = {size: _square(page, badges.favicon(), size) for size in FAVICON_SIZES}
    pictures = {"favicon.ico": encoders.ico(favicons)}
    for size in HOME_SCREEN_SIZES:
        pictures[f"icon-{size}.png"] = _square(page, badges.home_screen_icon(), size)
    for game, preview in previews.PREVIEWS.items():
        pictures[f"preview-{game}.png"] = _preview(page, preview)
    return pictures


def _preview(page: Page, preview: previews.Preview) -> bytes:
    photograph = _photograph(page, previews.page(preview), previews.WIDTH, previews.HEIGHT)
    pixels = b64decode(page.evaluate(_DECODE_PNG, b64encode(photograph).decode()))
    return encoders.indexed_png(pixels, previews.WIDTH)


def _square(page: Page, drawing: str, size: int) -> bytes:
    return _photograph(page, f'<body style="margin:0">{drawing}', size, size)


def _photograph(page: Page, html: str, width: int, height: int) -> bytes:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(html)
    page.evaluate("document.fonts.ready")
    return page.screenshot(omit_background=True)
