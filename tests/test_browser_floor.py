"""No style sheet needs more than iOS 16.0 and Chrome 111 have."""

import re

import pytest

from app.folders import STATIC

TOO_NEW = {
    "light-dark()": r"light-dark\(",
    "round()": r"\bround\(",
    "color-mix()": r"color-mix\(",
    "subgrid": r"\bsubgrid\b",
    "nesting": r"&",
    "a range in a media query": r"@media[^{]*[<>]",
    "the scripting media query": r"\(scripting",
    "@starting-style or @scope": r"@(starting-style|scope)",
}


@pytest.mark.parametrize("sheet", sorted((STATIC / "css").glob("*.css")), ids=lambda p: p.name)
def test_a_style_sheet_keeps_to_the_floor(sheet):
    rules = re.sub(r"/\*.*?\*/", "", sheet.read_text(encoding="utf-8"), flags=re.DOTALL)
    assert [name for name, pattern in TOO_NEW.items() if re.search(pattern, rules)] == []
