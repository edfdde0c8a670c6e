"""Saving preferences with the plain form."""

from app.records.people.preferences import CHOICES, SWITCHES, Preferences


def shown(player):
    fields = player.open("/preferences").page.select("#preferences [checked]")
    return {field["name"]: field.get("value", "on") for field in fields}


def test_every_preference_has_a_field(player):
    fields = player.open("/preferences").page.select("#preferences input, .languages button")
    assert {*SWITCHES, *CHOICES} - {"young", "was_offered_tell_lost"} <= {
        field["name"] for field in fields
    }
    for name in CHOICES.keys() - {"language"}:
        assert tuple(field["value"] for field in fields if field["name"] == name) == CHOICES[name]


def test_the_menu_is_short_and_settings_lead_back_to_the_table(player):
    player.open("/nestor/1")
    assert len(player.page.select("#menu :is(.menu-links > *, summary, .deal-number a)")) <= 9
    player.open(player.page.select_one("#settings")["href"])
    assert player.page.select_one("#back")["href"] == "/nestor/1"
    assert not player.open("/preferences?back=//cards.example/1").page.select("#back")


def test_an_older_tab_saves_only_what_was_changed_in_it(player):
    before = shown(player)
    older = player.another_tab()
    changes = {"large_print": "on", "theme": "dark", "cloth": "baize"}
    player.submit("/preferences", shortcuts=False, **changes)
    older.submit("/preferences", one_tap=True)
    del before["shortcuts"]
    assert shown(player) == before | changes | {"one_tap": "on"}


def test_a_word_that_is_no_choice_changes_nothing(player):
    before = shown(player.prefer(cloth="daylight"))
    player.forge("/preferences", cloth="velvet", deal="chess", **{"kind-wish": "cruel"})
    assert shown(player) == before


def test_a_stored_kind_that_is_not_understood_spares_the_rest():
    stored = {"difficulty": {"wish": ["gentle"], "chess": "gentle", "nestor": "tricky"}}
    assert Preferences.from_json(stored).difficulty == {"nestor": "tricky"}
