"""Nothing is lost: to a second tab, to storage that is full or refused, or with the picture."""

from hosting import Host
from tab import PHONE, Profiles, Tab


def test_two_tabs_lose_nothing(fresh: Profiles, host: Host) -> None:
    context = fresh(PHONE)
    first = Tab(context, host.address, "silver-1")
    first.rest()
    second = Tab(context, host.address, "silver-1")
    second.rest()
    second.drag("c3-c1 e3-c3")
    first.page.bring_to_front()
    first.expect("position pegs=4 jumps=2 *")
    first.rest()
    first.drag("b3-d3-d1-b1")
    first.expect("stars solved=true unaided=true par=true")
    second.page.bring_to_front()
    second.press("Undo Jump")
    second.reload()
    second.expect("stars solved=true unaided=true par=true")


def test_full_storage_is_said_and_the_jump_is_stored_when_there_is_room(fresh: Profiles, host: Host) -> None:
    tab = Tab(fresh(PHONE), host.address, "triangle")
    tab.rest()
    tab.page.evaluate("""
        for (let size = 1 << 22, key = 0; size >= 1; ) {
            try { localStorage.setItem(`filler ${key++}`, "x".repeat(size)); } catch { size >>= 1; }
        }
    """)
    tab.drag("a3-a1")
    tab.expect("notice Not saved: *storage for this site is full*")
    tab.page.evaluate("localStorage.clear()")
    tab.expect("notice none")
    tab.reload()
    tab.expect("position * jumps=1 *")


def test_refused_storage_is_said_and_the_game_plays_on(fresh: Profiles, host: Host) -> None:
    context = fresh(PHONE)
    context.add_init_script("""
        Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
    """)
    tab = Tab(context, host.address, "triangle")
    tab.expect("notice This browser lets the game store nothing*")
    tab.rest()
    tab.drag("a3-a1")
    tab.expect("position * jumps=1 *")
    tab.reload()
    tab.expect("position * jumps=1 *")


def test_a_lost_graphics_context_comes_back_to_the_same_position(fresh: Profiles, host: Host) -> None:
    tab = Tab(fresh(PHONE), host.address, "triangle")
    tab.rest()
    tab.drag("a3-a1")
    tab.expect("position * jumps=1 *")
    with tab.page.expect_navigation():
        tab.page.evaluate("game.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
    tab.lines.clear()
    tab.rest()
    tab.drag("c3-a3")
    tab.expect("position * jumps=2 *")
    assert tab.page.is_hidden("#cover")
