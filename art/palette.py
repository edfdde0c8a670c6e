"""The colours. Those written as var() are the page's to override."""

IVORY = "#fbf5e6"
PAPER = f"var(--paper,{IVORY})"
DIMMED_PAPER = "#dbd3c2"
EDGE = "#8a7f68"
INK = "currentColor"
SLATE = "#1a2138"

GOLD = "#e8c477"
OLD_GOLD = "#b98c36"

LINE = "#2a1f38"
SKIN = "#fbe3c3"
ROUGE = "#f3b09c"
STEEL = "#d5dde8"

NIGHT_CLOTH = "#101c3a"
NIGHT = "#1c3270"
PLUM_CLOTH = "#2c1233"
PLUM = "#541d58"
LEAF = "#14573a"
WINE = "#7c1526"
