"""What tells the players on a device apart: a nickname, a picture, and whether they are young."""

from sqlalchemy import insert, select, update

from app.i18n import _
from app.records.db.database import db
from app.records.db.models.people import PICTURES, Player
from app.records.db.transactions import transaction
from app.records.errors import Refused
from app.records.people import days, players
from app.records.people.players import Person
from app.records.people.preferences import Preferences
from app.records.people.visitor import Visitor
from app.records.sharing import nicknames


def add_player(visitor: Visitor, nickname: str, *, is_young: bool) -> bool:
    """Make a player on the visitor's device, who speaks the visitor's language, and switch to them.

    False if somebody there has that nickname, as when the form comes twice. They play then.
    """
    if not nickname:
        raise Refused(_("Please give the player a nickname."))
    visitor.admit()
    preferences = Preferences(young=is_young, language=visitor.preferences.language).to_json()
    new = insert(Player).values(
        created_at=days.now(), time_zone=visitor.zone, preferences=preferences, nickname=nickname
    )
    with transaction():
        player_id = db.session.execute(new.returning(Player.id)).scalar_one()
        players.lock_or_make(visitor.device_id, player_id)
        if namesake := _namesake(players.on_device(visitor.device_id), nickname):
            db.session.rollback()
        else:
            players.put_on(visitor.device_id, player_id)
    if namesake:
        players.switch(visitor, namesake.tag)
    for person in players.on_device(visitor.device_id):
        with transaction():  # One player's lock at a time.
            give_picture(person.player_id, person.picture)
    visitor.follow_device()
    return namesake is None


def change(visitor: Visitor, nickname: str, picture: str, *, is_young: bool) -> None:
    with transaction():
        player_id = visitor.lock()
        players.lock_device(visitor.device_id)
        others = [one for one in players.on_device(visitor.device_id) if one.player_id != player_id]
        if nickname != nicknames.nickname_of(player_id) and _namesake(others, nickname):
            raise Refused(_("Somebody on this device already has that nickname."))
        if picture not in PICTURES:
            raise Refused(_("Please choose a picture."))
        if picture != picture_of(player_id) and any(one.picture == picture for one in others):
            raise Refused(_("Somebody on this device already has that picture."))
        nicknames.rename(player_id, nickname)
        db.session.execute(update(Player).filter_by(id=player_id).values(picture=picture))
        visitor.save_preferences({"young": is_young})


def picture_of(player_id: int | None) -> str:
    return db.session.scalar(select(Player.picture).filter_by(id=player_id)) or ""


def give_picture(player_id: int, picture: object) -> None:
    """Unless they have one, or it is none of ours. The caller commits."""
    if picture in PICTURES:
        without = update(Player).filter_by(id=player_id, picture="")
        db.session.execute(without.values(picture=picture))


def _namesake(people: list[Person], nickname: str) -> Person | None:
    same = (one for one in people if nickname and one.nickname.casefold() == nickname.casefold())
    return next(same, None)
