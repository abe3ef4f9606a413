//! Each rule about stars.

use lastpeg::{
    catalogue,
    gameplay::{
        Activity, Change, Command, Help, Intent, Opening, Origin, Par, Playback, Preferences, Remark, Source, Standing,
        Stars,
    },
    level::Level,
};

use crate::Player;

const HAT: &str = "c3-c1 e3-c3 b3-d3-d1-b1";
const BRICK: &str = "d2-d4 e2-e4-c4 b2-b4-d4 c2-c4-e4";
const SLOW_BRICK: &str = "d2-d4 e2-e4 b2-b4 e4-c4 b4-d4 c2-c4-e4";
const LOST_HAT: &str = "c3-c1 d3-f3";

fn stars(solved: bool, without_coach: bool, at_par: bool) -> Stars {
    Stars { solved, without_coach, at_par }
}

impl Player {
    fn watch(&mut self, source: Source) {
        self.intend(Intent::Watch(source));
        self.intend(Intent::Attend(Activity::Playing));
    }

    fn redo_all(&mut self) {
        while self.game().attempt().can_redo() {
            self.command(Command::Redo);
        }
    }

    fn best(&self) -> Option<usize> {
        self.gameplay.record()?.fewest_moves()
    }

    fn on_own(fields: &str) -> Self {
        let mut player = Self::default();
        player.intend(Intent::Open(Opening::continuing(
            Level::parse(&format!("(name: \"Own\", {fields})")).unwrap(),
            Origin::Own,
        )));
        player
    }
}

#[test]
fn jumps_that_the_game_supplied_earn_solved_at_most_and_set_no_best() {
    for id in ["silver-1", "first-jump", "row-of-three"] {
        let line = catalogue::find(id).unwrap().level.solution().unwrap().to_vec();
        for source in [Source::Solution, Source::Pasted(line)] {
            let mut player = Player::on(id);
            player.intend(Intent::Watch(source));
            player.intend(Intent::Playback(Playback::StepOn));
            player.intend(Intent::Playback(Playback::PlayOn));
            player.redo_all();
            assert_eq!((player.stars(), player.best()), (stars(true, false, false), None), "{id}");
            assert_eq!(player.gameplay.standing(), Some(Standing::Supplied));
        }
    }
}

#[test]
fn one_supplied_jump_is_enough_and_making_each_by_hand_earns_par() {
    let mut player = Player::on("silver-1");
    player.intend(Intent::Watch(Source::Solution));
    player.intend(Intent::Playback(Playback::PlayOn));
    player.command(Command::Redo);
    player.play("e3-c3 b3-d3-d1-b1");
    assert_eq!(player.stars(), stars(true, false, false));
    player.command(Command::NewStart);
    player.play(HAT);
    assert_eq!((player.stars(), player.best()), (stars(true, false, true), Some(3)));
}

#[test]
fn a_solution_marks_every_game_until_another_puzzle_has_been_played() {
    let mut player = Player::on("silver-1");
    player.play("c2-c4");
    player.watch(Source::Solution);
    for detour in [None, Some(""), Some("d2-d4")] {
        if let Some(moves) = detour {
            player.open("silver-2");
            player.play(moves);
            player.open("silver-1");
        }
        player.command(Command::NewStart);
        player.play(HAT);
        assert_eq!(player.stars().without_coach, detour == Some("d2-d4"), "{detour:?}");
    }
}

#[test]
fn a_line_found_with_help_earns_nothing_more_by_being_redone_later() {
    let mut player = Player::on("silver-1");
    player.command(Command::Hint);
    player.play(HAT);
    player.open("silver-2");
    player.play("d2-d4");
    player.open("silver-1");
    player.redo_all();
    assert!(player.game().is_won() && !player.stars().without_coach);
}

#[test]
fn a_game_in_the_middle_keeps_its_mark_through_another_puzzle() {
    let mut player = Player::on("silver-1");
    player.play("c3-c1");
    player.watch(Source::Solution);
    player.open("silver-2");
    player.play("d2-d4");
    player.open("silver-1");
    player.play("e3-c3 b3-d3-d1-b1");
    assert_eq!(player.stars(), stars(true, false, true));
}

#[test]
fn the_first_hint_that_costs_a_star_is_announced_once() {
    let is_told =
        |player: &mut Player| player.command(Command::Hint).iter().any(|change| matches!(change, Change::HintCostTold));
    let mut player = Player::default();
    player.intend(Intent::SetPreferences(Preferences::default()));
    for free in ["bowl", "row-of-three"] {
        player.open(free);
        assert!(!is_told(&mut player) && player.game().hint().is_some());
        assert_eq!(player.game().attempt().help(), Help::Unaided);
    }
    player.open("silver-1");
    assert!(is_told(&mut player));
    let game = player.game();
    assert_eq!(
        (game.remark(), game.advice(), game.attempt().help()),
        (Some(Remark::HintCostsStar), None, Help::Unaided)
    );
    assert!(!is_told(&mut player) && player.game().advice().is_some());
    player.open("silver-2");
    assert!(!is_told(&mut player));
}

#[test]
fn a_review_marks_a_game_only_if_the_player_goes_back_into_it() {
    type Way = fn(&mut Player);
    let ways: [(Way, &str, bool); 4] = [
        (|player| _ = player.command(Command::NewStart), HAT, true),
        (|player| _ = player.command(Command::Undo), "e3-c3 b3-d3-d1-b1", false),
        (
            |player| _ = [Command::NewStart, Command::Redo].map(|command| player.command(command)),
            "e3-c3 b3-d3-d1-b1",
            false,
        ),
        (
            |player| {
                _ = [Intent::Command(Command::Hint), Intent::Playback(Playback::PlayOn)]
                    .map(|intent| player.intend(intent))
            },
            "e3-c3 b3-d3-d1-b1",
            false,
        ),
    ];
    for (way, rest, unaided) in ways {
        let mut player = Player::on("silver-1");
        player.play(LOST_HAT);
        player.command(Command::Hint);
        assert_eq!(player.gameplay.activity(), Activity::Watching);
        player.intend(Intent::Attend(Activity::Playing));
        way(&mut player);
        player.play(rest);
        assert_eq!(player.stars(), stars(true, unaided, true));
    }
}

#[test]
fn the_card_does_not_ask_for_fewer_moves_over_a_star_for_par() {
    let mut player = Player::on("silver-2");
    player.play(SLOW_BRICK);
    assert_eq!(player.gameplay.standing(), Some(Standing::Compared { moves: 6, par: Par { moves: 4, proven: true } }));
    for line in [BRICK, SLOW_BRICK] {
        player.command(Command::NewStart);
        player.play(line);
    }
    assert_eq!((player.stars(), player.gameplay.standing()), (stars(true, true, true), Some(Standing::BelowOwnBest)));
}

#[test]
fn par_is_the_fewest_that_the_game_knows_when_the_win_is_made() {
    // Brick with a hole more, so that it is no built-in puzzle.
    let fields = format!(r#"rows: ["......_.", ".oSoo.", ".oooo.", "......"], solution: "{SLOW_BRICK}""#);
    let mut player = Player::on_own(&fields);
    player.play(SLOW_BRICK);
    assert!(!player.stars().at_par, "the solver had found four moves");

    let (level, mut player) = (player.game().level().clone(), Player::default());
    player.gameplay.apply(Intent::Open(Opening::continuing(level.clone(), Origin::Own)), 0);
    for jump in level.solution().unwrap() {
        player.gameplay.apply(Intent::Jump { from: jump.from, to: jump.to }, 0);
    }
    player.command(Command::ShowPar);
    let known = Par { moves: 6, proven: false };
    assert_eq!(
        (player.stars().at_par, player.gameplay.standing()),
        (true, Some(Standing::Compared { moves: 6, par: known }))
    );
}
