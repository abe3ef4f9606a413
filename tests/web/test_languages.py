"""The browser's language, and the letters that it needs."""

from playwright.sync_api import Browser

from hosting import Host
from tab import Tab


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
