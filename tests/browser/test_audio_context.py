"""A running audio context uses the processor, so it sleeps whenever it is not needed."""

import pytest
from playwright.sync_api import expect

from tests.browser import tab

pytestmark = pytest.mark.slow

WATCH = """window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    window.audio = this;
  }
};"""


def test_it_sleeps_when_the_player_rests_and_when_sound_is_switched_off(page):
    def becomes(state):
        page.wait_for_function("(state) => window.audio?.state === state", arg=state)

    page.add_init_script(WATCH)
    page.clock.install()
    page.goto("/cunning-draw/10")
    page.click("#sound-switch")
    becomes("running")
    expect(page.locator("#announcer")).to_contain_text(tab.word(page, "saved"))
    page.clock.fast_forward(20_000)
    becomes("suspended")
    tab.click(page, '[data-action="draw"]')
    becomes("running")
    page.click("#sound-switch")
    # Sooner than it would fall asleep by itself.
    page.wait_for_function("() => audio.state === 'suspended'", timeout=10_000)
