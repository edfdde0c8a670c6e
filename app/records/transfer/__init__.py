"""Export and import."""

FORMAT = "wishdeck-history"
VERSION = 1

#: The largest file that is exported. By default an import may be half as large again, which is
#: room for an editor's indentation.
MAX_EXPORT_BYTES = 21_000_000
#: What a play takes in a file besides its moves, and what a shown deal takes, at most.
BYTES_PER_PLAY, BYTES_PER_SHOWN = 600, 40
#: The shown deals in one file. Any more go into the next part.
SHOWN_PER_FILE = 50_000
#: What the wishes may take in one file. An ordinary full book takes a tenth of it.
WISH_BYTES_PER_FILE = 2_000_000
