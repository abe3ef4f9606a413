"""The browser's language, and the letters that it needs."""

from pathlib import Path

from playwright.sync_api import Browser

from hosting import Host, pegtool
from tab import DESKTOP, Profiles, Tab

NOTE_PAINTED_TEXT = """
    window.painted = [];
    const pen = CanvasRenderingContext2D.prototype, fillText = pen.fillText;
    pen.fillText = function (text, ...place) { painted.push(text); fillText.call(this, text, ...place); };
"""


def test_the_game_speaks_the_browsers_language_and_fetches_only_its_font(browser: Browser, host: Host) -> None:
    for locale, settings, fonts in [("de-AT", "Optionen", set()), ("ja-JP", "設定", {"ja.ttf"})]:
        with browser.new_context(locale=locale, viewport={"width": 640, "height": 400}) as context:
            tab = Tab(context, host.address)
            tab.place(f'button "{settings}"')
            tab.rest()
            fetched = tab.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
            assert {name.split("/")[-1] for name in fetched if name.endswith(".ttf")} == fonts
            assert tab.page.evaluate("document.documentElement.lang") == locale[:2]
            assert tab.errors == []


def test_a_right_to_left_name_reaches_the_browser_as_it_was_typed(fresh: Profiles, host: Host, tmp_path: Path) -> None:
    name = "שלום עולם 7"
    level = tmp_path / "level.ron"
    level.write_text(f'Level(name: "{name}", rows: ["oo."])')
    context = fresh(DESKTOP)
    context.add_init_script(NOTE_PAINTED_TEXT)
    tab = Tab(context, host.address, pegtool("share", level))
    tab.rest()
    assert set(tab.page.evaluate("painted")) == {name}
    assert tab.errors == []
