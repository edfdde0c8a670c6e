"""Writes the artwork to static/art."""

import argparse

from art.drawings import FOLDER, drawings


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description=__doc__)
    parser.parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, drawing in drawings().items():
        (FOLDER / name).write_text(drawing, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
