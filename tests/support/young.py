from app.records.people.visitor import Visitor


def make_young(player):
    """Turn the switch on for the one who is playing, who may have games already."""
    player.prefer()
    with player.client.application.app_context():
        Visitor(player.device).save_preferences({"young": True})
    return player
