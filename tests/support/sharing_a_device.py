"""Several players in one browser."""


def add_player(tab, nickname, **typed):
    return tab.open("/players").submit("/players", nickname=nickname, **typed)


def on_device(tab):
    """By name, each player's button on the page that asks who is playing."""
    return {button.text: button for button in tab.open("/players").page.select("[name=to]")}


def switch_to(tab, name):
    return tab.submit("/players/switch", to=on_device(tab)[name]["value"])


def who_is_playing(tab):
    (name,) = (name for name, button in on_device(tab).items() if button.has_attr("aria-current"))
    return name
