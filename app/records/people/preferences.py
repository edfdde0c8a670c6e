"""A player's preferences, stored as JSON so that a new one needs no migration."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from enum import StrEnum
from typing import Any

from app.engine import GAMES, Game
from app.i18n import LANGUAGES

#: The preferences that are one of a few words. "own" is the look that each game comes with.
CHOICES = {
    "theme": ("system", "light", "dark"),
    "cloth": ("own", "baize", "daylight"),
    "card_back": ("own", "garden", "harlequin"),
    "language": ("", *LANGUAGES),
}


class DealKind(StrEnum):
    ANY = "any"
    WINNABLE = "winnable"
    GENTLE = "gentle"
    TRICKY = "tricky"


@dataclass(frozen=True)
class Preferences:
    theme: str = "system"
    four_colours: bool = False
    large_print: bool = False
    sounds: bool = False
    hide_tally: bool = False
    shortcuts: bool = True
    live_odds: bool = False
    tell_lost: bool = False
    #: Not a setting: it keeps the offer of `tell_lost` from coming twice.
    was_offered_tell_lost: bool = False
    one_tap: bool = False
    mark_partners: bool = False
    #: Chosen beside the player's picture, and not with the other settings.
    young: bool = False
    cloth: str = "own"
    card_back: str = "own"
    #: Empty until the player chooses one. Till then their browser does.
    language: str = ""
    #: By game id. A game that is absent has its own first setting.
    winnable_only: Mapping[str, bool] = field(default_factory=dict)
    #: By game id: "gentle" or "tricky", which narrow down winnable deals.
    difficulty: Mapping[str, str] = field(default_factory=dict)
    #: By family: the id of the game that was chosen in it.
    variations: Mapping[str, str] = field(default_factory=dict)
    #: By game id: true once its tutorial was begun or turned down, so that it is offered no more.
    tutorials_seen: Mapping[str, bool] = field(default_factory=dict)

    @classmethod
    def from_json(cls, stored: object) -> "Preferences":
        """Keeps what it understands, so that one bad value spares the rest."""
        if not isinstance(stored, dict):
            return cls()
        kept: dict[str, Any] = {
            name: stored[name] for name in SWITCHES if isinstance(stored.get(name), bool)
        }
        kept |= {name: stored[name] for name in CHOICES if stored.get(name) in CHOICES[name]}
        if isinstance(games := stored.get("winnable_only"), dict):
            kept["winnable_only"] = {id: on is True for id, on in games.items() if id in GAMES}
        if isinstance(games := stored.get("difficulty"), dict):
            known = DealKind.GENTLE, DealKind.TRICKY
            kept["difficulty"] = {
                id: kind for id, kind in games.items() if id in GAMES and kind in known
            }
        if isinstance(families := stored.get("variations"), dict):
            kept["variations"] = {
                game.family: id for id, game in GAMES.items() if families.get(game.family) == id
            }
        if isinstance(games := stored.get("tutorials_seen"), dict):
            kept["tutorials_seen"] = {id: True for id in GAMES if games.get(id) is True}
        return cls(**kept)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def filled_from(self, other: "Preferences") -> "Preferences":
        """With the other's choices wherever this one has made none."""
        usual = Preferences().to_json()
        chosen = {name: value for name, value in self.to_json().items() if value != usual[name]}
        # A game's two entries are one choice, so they never come from different sides.
        own_games = self.winnable_only.keys() | self.difficulty.keys()
        for name in ("winnable_only", "difficulty"):
            theirs = {
                id: value for id, value in getattr(other, name).items() if id not in own_games
            }
            chosen[name] = theirs | getattr(self, name)
        chosen["variations"] = {**other.variations, **self.variations}
        chosen["tutorials_seen"] = {**other.tutorials_seen, **self.tutorials_seen}
        return replace(other, **chosen)

    def variation_of(self, game: Game) -> Game:
        """The one of its family that the player has chosen, or else the game itself."""
        return GAMES.get(self.variations.get(game.family, ""), game)

    def wants_winnable(self, game: Game) -> bool:
        return self.young or self.winnable_only.get(game.id, game.winnable_only_at_first)

    def deal_kind(self, game: Game) -> DealKind:
        if self.young:
            return DealKind.GENTLE
        if not self.wants_winnable(game):
            return DealKind.ANY
        return DealKind(self.difficulty.get(game.id, DealKind.WINNABLE))


SWITCHES = tuple(item.name for item in fields(Preferences) if item.type is bool)
