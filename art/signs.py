"""The ordinary deck's suit signs, each about 100 units across and centred on the origin."""

from art.svg import path, symmetric

CLUB = path(
    symmetric(
        "M0-49C14-49 23-39 23-27Q23-18 16-10Q21-13 28-13C40-13 49-3 49 10C49 23 40 32 28 32"
        "Q12 32 4 18Q5 38 18 45L18 49"
    )
)
DIAMOND = path(symmetric("M0-52Q17-23 42 0Q17 23 0 52"))
HEART = path(symmetric("M0-26C3-37 12-45 24-45C38-45 48-35 48-19C48 8 13 25 0 48"))
SPADE = path(
    symmetric(
        "M0-51C12-30 46-15 46 10C46 24 37 32 26 32Q11 32 4 19Q5 38 18 45L18 49",
    )
)
