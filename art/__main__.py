"""Writes the artwork to static/art."""

import argparse

from art.drawings import FOLDER, drawings


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description=__doc__)
    parser.add_argument(
        "--pictures",
        action="store_true",
        help="also render the PNG and ICO files, which needs Playwright and Chromium",
    )
    arguments = parser.parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, drawing in drawings().items():
        (FOLDER / name).write_text(drawing, encoding="utf-8", newline="\n")
    if arguments.pictures:
        # Imported here because the SVG files need nothing but the standard library.
        from art.pictures import render_pictures

        render_pictures()


if __name__ == "__main__":
    main()
