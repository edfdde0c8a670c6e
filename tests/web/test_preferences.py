"""Saving preferences with the plain form."""

import pytest

from app.records.people.preferences import CHOICES, SWITCHES, Preferences


def save(tab, **changes):
    """Send the form as the tab shows it, with these fields changed. None unticks a box."""
    fields = {}
    for field in tab.page.select("#preferences input"):
        if field["type"] == "hidden" or field.has_attr("checked"):
            fields.setdefault(field["name"], []).append(field.get("value", "on"))
    sent = {name: value for name, value in (fields | changes).items() if value is not None}
    return tab.submit("/preferences", **sent)


def shown(player):
    fields = player.open("/preferences").page.select("#preferences [checked]")
    return {field["name"]: field.get("value", "on") for field in fields}


@pytest.mark.parametrize("path", ["/preferences", "/wish/1"])
def test_every_preference_has_a_field(player, path):
    names = {field["name"] for field in player.open(path).page.select("#preferences input")}
    assert {*SWITCHES, *CHOICES, "kind-wish"} <= names
    for name, words in CHOICES.items():
        assert tuple(field["value"] for field in player.page.select(f"[name={name}]")) == words


def test_an_older_tab_saves_only_what_was_changed_in_it(player):
    before = shown(player)
    older = player.another_tab()
    changes = {"large_print": "on", "theme": "dark", "cloth": "baize", "kind-wish": "gentle"}
    save(player, shortcuts=None, **changes)
    save(older, one_tap="on")
    del before["shortcuts"]
    assert shown(player) == before | changes | {"one_tap": "on"}


def test_a_word_that_is_no_choice_changes_nothing(player):
    before = shown(save(player.open("/preferences"), cloth="daylight", **{"kind-wish": "tricky"}))
    save(player, cloth="velvet", deal="chess", **{"kind-wish": "cruel"})
    assert shown(player) == before


def test_a_stored_kind_that_is_not_understood_spares_the_rest():
    stored = {"difficulty": {"wish": ["gentle"], "chess": "gentle", "nestor": "tricky"}}
    assert Preferences.from_json(stored).difficulty == {"nestor": "tricky"}
