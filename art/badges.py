"""The logo on its night-blue ground, for browser tabs and home screens."""

from art.ornaments import LOGO
from art.palette import GOLD, NIGHT_CLOTH
from art.svg import at, document, element, group


def _badge(corner_radius: float, logo_scale: float) -> str:
    return document(
        element("rect", width=100, height=100, rx=corner_radius, fill=NIGHT_CLOTH),
        group(LOGO, color=GOLD, transform=at(50, 50, logo_scale)),
        viewBox="0 0 100 100",
    )


def favicon() -> str:
    return _badge(corner_radius=20, logo_scale=0.9)


def home_screen_icon() -> str:
    """Full bleed, with the logo inside the central circle that every launcher's mask keeps."""
    return _badge(corner_radius=0, logo_scale=0.64)
