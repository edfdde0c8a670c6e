"""What the records refuse."""


class Stale(Exception):
    """Another tab, device or click changed this first. Nothing was written."""


class DamagedPlay(Exception):
    """The stored moves cannot be replayed."""


class BadExport(ValueError):
    """A file, or one play in it, cannot be imported. The message is fit to show to a player."""


class Refused(Exception):
    """What a player asked for cannot be done. The message is fit to show to them."""
