"""Our faces draw every language but Japanese, and a page fetches only the cuts that it needs."""

import pytest

ALPHABETS = {
    "English": "The quick brown fox’s “jump” – 1,024%…",
    "French": "àâæçéèêëîïôœùûüÿÀÂÇÉÈÊÎÔŒÙÛ«\N{NARROW NO-BREAK SPACE}»\N{NO-BREAK SPACE}",
    "German": "äöüßÄÖÜ„“‚‘",
    "Portuguese and Spanish": "ãõáíóúñÃÕÁÍÓÚÑ¿¡ªº",
    "Russian": "".join(map(chr, range(0x410, 0x450))) + "Ёё№«»—·×… 1,024%",
}
LATIN = ("400 99px Atkinson", "700 99px Atkinson", "400 99px 'Young Serif'")
CYRILLIC = ("400 99px Golos", "700 99px Golos", "400 99px Literata")

# A letter that our face lacks is as wide as the fallback makes it, and these two differ.
_MISSING = """async ([face, letters]) => {
  await document.fonts.load(face, letters);
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const width = (letter, fallback) => {
    pen.font = `${face}, ${fallback}`;
    return pen.measureText(letter).width;
  };
  return [...letters].filter((letter) => width(letter, "serif") !== width(letter, "monospace"));
}"""
_INK_IN_THE_MIDDLE_OF_ZERO = """(face) => {
  const pen = new OffscreenCanvas(200, 200).getContext("2d");
  pen.font = face;
  pen.fillText("0", 0, 150);
  const { width, actualBoundingBoxAscent: height } = pen.measureText("0");
  return pen.getImageData(width / 2, 150 - height / 2, 1, 1).data[3];
}"""


@pytest.mark.slow
def test_the_faces_have_every_letter_and_a_plain_zero(page):
    page.goto("/wish/rules")
    for language, letters in ALPHABETS.items():
        for face in CYRILLIC if language == "Russian" else LATIN:
            assert page.evaluate(_MISSING, [face, letters]) == [], (language, face)
            assert page.evaluate(_INK_IN_THE_MIDDLE_OF_ZERO, face) == 0
    assert page.evaluate(_MISSING, [LATIN[0], "λ"]) == ["λ"]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["fr", "ru"])
def test_a_table_fetches_the_cuts_of_one_alphabet(new_device, language):
    page, fetched = new_device(locale=language), set()
    page.on("request", lambda request: fetched.add(request.url))
    page.goto("/pyramid/1")
    page.evaluate("document.fonts.ready")
    cuts = ["cyrillic" in url for url in fetched if url.endswith(".woff2")]
    assert cuts == [language == "ru"] * 3
