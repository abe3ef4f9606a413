"""The date turns by itself."""

from datetime import UTC, date, datetime, timedelta

from rig.desktop import Desktop
from rig.game import Game

DAY = 24 * 60 * 60


def zone_with_midnight_in(seconds: int) -> tuple[str, date]:
    """A value for TZ, and the date there until then."""
    midnight = datetime.now(UTC) + timedelta(seconds=seconds)
    behind = int(midnight.timestamp()) % DAY
    return f"LOCAL{timedelta(seconds=behind)}", midnight.date() - timedelta(days=1)


def open_the_dailies_before_midnight(desktop: Desktop, seconds: int) -> tuple[Game, date]:
    """On a machine too slow to get there in time, this starts again with longer to go."""
    zone, today = zone_with_midnight_in(seconds)
    game = Game(desktop, "english", TZ=zone)
    game.click("Change Puzzles")
    game.click("Daily")
    game.expect('button "Today" at *')
    game.rest()
    if game.log.last("today *") == f"today {today + timedelta(days=1)}" and seconds < 40:
        game.kill()
        return open_the_dailies_before_midnight(desktop, seconds * 2)
    return game, today


def test_the_picker_left_open_past_midnight_moves_on_a_day(desktop: Desktop) -> None:
    game, today = open_the_dailies_before_midnight(desktop, 10)
    assert game.log.last("today *") == f"today {today}"
    dated = f'button "{today:%a %-d %b %Y}" at *'
    assert not game.log.all(dated)
    first_cell = game.place('button "Today"')
    before = game.log.mark()

    game.expect(f"today {today + timedelta(days=1)}")
    game.expect(dated, before)
    assert game.log.last('button "Today" at *', before).split()[-2:] != first_cell
