"""Export and import."""

FORMAT = "wishdeck-history"
VERSION = 1

#: The largest file that is exported. By default an import may be half as large again, which is
#: room for an editor's indentation.
MAX_EXPORT_BYTES = 21_000_000
#: What a play takes in a file besides its moves, and what a shown deal takes, at most.
BYTES_PER_PLAY, BYTES_PER_SHOWN = 600, 40
#: What shown deals and wishes may take in one file. An ordinary full book takes a tenth of it.
MAX_HEADER_BYTES = 2_000_000
