"""The only free text that others see: a player's one nickname, and the name of a circle."""

import re
import unicodedata
from itertools import chain, count

import regex
from sqlalchemy import select, update

from app.i18n import N_, _, ngettext
from app.records.db.database import db
from app.records.db.models.circles import LONGEST_CIRCLE_NAME, Circle, Member
from app.records.db.models.people import LONGEST_NICKNAME, Player
from app.records.db.models.plays import Play
from app.records.db.models.shares import FriendResult, Share
from app.records.db.transactions import transaction
from app.records.errors import Refused
from app.records.people.visitor import Visitor
from app.records.sharing.locking import lock_circles_of

#: The most characters in one letter. An emoji has up to ten, and more is only a heap of accents.
LONGEST_LETTER = 16
_NEEDED = N_("In a circle you need a nickname, so that the others know you.")
#: The invisible characters that emoji, Persian and Indic scripts need.
_JOINERS = "\u200c\u200d"
#: Controls, halves of characters, and marks that would turn the text around them.
_UNSEEN = ("Cc", "Cf", "Cs")
#: Letters and symbols that are drawn as a space: Hangul's fillers and Braille's empty cell.
_BLANKS = re.compile("[\u115f\u1160\u3164\uffa0\u2800]")
#: One character, or a flag such as England's: a black flag, then invisible tags that name it.
_SIGN = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,6}\U000e007f|.")
#: A letter as people see it, with its accents and vowel signs, or one whole emoji.
_LETTER = regex.compile(r"\X")


class NicknameInUse(Refused):
    """Somebody else in a circle has it."""


def read_nickname(typed: str) -> str:
    """It is empty if nothing in it would show."""
    return _read(typed, LONGEST_NICKNAME)


def read_circle_name(typed: str) -> str:
    if name := _read(typed, LONGEST_CIRCLE_NAME):
        return name
    raise Refused(_("Please give the circle a name."))


def nickname_of(player_id: int | None) -> str:
    return db.session.scalar(select(Player.nickname).filter_by(id=player_id)) or ""


def required(visitor: Visitor, nickname: str) -> str:
    """The one that was typed, or else the one that the visitor has."""
    if nickname := nickname or nickname_of(visitor.player_id):
        return nickname
    raise Refused(_(_NEEDED))


def save(visitor: Visitor, nickname: str) -> None:
    """An empty one takes the visitor's away."""
    with transaction():
        rename(visitor.lock(), nickname)


def rename(player_id: int, nickname: str) -> None:
    """The caller holds the player's lock, and commits."""
    lock_circles_of([player_id])
    check(player_id, nickname)
    store([player_id], nickname)


def check(player_id: int | None, nickname: str, joining: Circle | None = None) -> None:
    """Refuse one that would not tell the player from the others in their circles."""
    is_changed = nickname != nickname_of(player_id)
    own = select(Member.circle_id).filter_by(player_id=player_id)
    circles = [*(db.session.scalars(own) if is_changed else ()), *([joining.id] if joining else ())]
    if circles and not nickname:
        raise Refused(_(_NEEDED))
    others = select(Circle.name, Player.nickname).select_from(Member).join(Circle).join(Player)
    for circle, theirs in db.session.execute(
        others.where(Circle.id.in_(circles), Player.id != player_id)
    ):
        if _folded(theirs) == _folded(nickname):
            raise NicknameInUse(
                _(
                    "Somebody in “{circle}” already has that nickname. Please choose another.",
                    circle=circle,
                )
            )


def told_apart(names: list[str]) -> list[str]:
    """Number those that repeat. Linking two devices can still bring equal names together."""
    taken, shown = set[str](), []
    for name in names:
        numbered = chain([name], (f"{name} ({number})" for number in count(2)))
        shown.append(next(each for each in numbered if _folded(each) not in taken))
        taken.add(_folded(shown[-1]))
    return shown


def store(players: list[int], nickname: str) -> None:
    """On the players, and beside all their results.

    The caller has locked the players and their circles, and commits.
    """
    db.session.execute(update(Player).where(Player.id.in_(players)).values(nickname=nickname))
    theirs = select(Play.id).where(Play.player_id.in_(players))
    for table in (Share, FriendResult):
        renamed = update(table).where(table.play_id.in_(theirs), table.nickname != nickname)
        db.session.execute(renamed.values(nickname=nickname))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _read(typed: str, longest: int) -> str:
    """One line with nothing hidden in it."""
    # Normalising is quadratic in a run of accents, so its input is capped.
    line, room = " ".join(_BLANKS.sub(" ", typed).split()), LONGEST_LETTER * longest
    signs = _SIGN.findall(line[:room])
    seen = "".join(s for s in signs if s in _JOINERS or unicodedata.category(s[0]) not in _UNSEEN)
    name = unicodedata.normalize("NFC", seen).strip(" " + _JOINERS)
    letters = _LETTER.findall(name)
    if (
        len(line) > room
        or len(letters) > longest
        or any(len(one) > LONGEST_LETTER for one in letters)
    ):
        raise Refused(
            # Translators: of a nickname, or of the name of a circle.
            ngettext(
                "That name is too long. It may have up to {count} letter.",
                "That name is too long. It may have up to {count} letters.",
                longest,
            )
        )
    shows = any(unicodedata.category(c)[0] not in "MZ" and c not in _JOINERS for c in name)
    return name if shows else ""
