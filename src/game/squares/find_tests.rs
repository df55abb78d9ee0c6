//! Hidden squares and the head start.

use rand::RngExt;

use super::{
    tests::{classic_game, play_turns, random_act, random_spec, scores},
    *,
};
use crate::{
    base::seeded,
    game::{Record, Refusal, Spec, SquaresSpec},
};

const DIAMOND: &str = "b1-c2 c2-b3 b3-a2 a2-b1";

fn finding(actions: &[Action]) -> Game {
    classic_game(HouseRules { find: true, ..HouseRules::default() }, actions, &[])
}

#[test]
fn a_small_square_is_given_and_any_other_waits_for_whoever_finds_it() {
    let mut game = finding(&[]);
    play_turns(&mut game, "d4-e4 e4-e5 e5-d5 d5-d4").unwrap();
    assert_eq!((scores(&game), game.position().hidden()), ([0, 1], Some(0)));
    assert_eq!(play_turns(&mut game.clone(), "a5-b5,claim:d4-e4-e5-d5"), Err(Illegal::NothingHidden));
    play_turns(&mut game, DIAMOND).unwrap();
    assert_eq!((scores(&game), game.position().hidden()), ([0, 1], Some(1)));
    play_turns(&mut game, "a5-b5,claim:b1-c2-b3-a2").unwrap();
    assert_eq!((scores(&game), game.position().hidden()), ([2, 1], Some(0)));
    let overlooked: Vec<_> = game.position().overlooked.iter().map(|(&(seat, _), &turn)| (seat, turn)).collect();
    assert_eq!(overlooked, [(1, 8)]);
}

#[test]
fn spot_overrides_find() {
    let mut game = classic_game(HouseRules { find: true, spot: true, ..HouseRules::default() }, &[], &[]);
    play_turns(&mut game, "a1-b1,claim:a1-b1-b2-a2 b1-b2 b2-a2 a2-a1").unwrap();
    assert_eq!((scores(&game), game.position().hidden()), ([0, 0], None));
}

#[test]
fn a_blocked_or_erased_step_is_news_until_the_next_stroke() {
    let mut game = finding(&[Action::Block, Action::Erase]);
    let mut after = |turn| {
        play_turns(&mut game, turn).unwrap();
        game.position().notice.map(|notice| {
            let (a, b) = Grid::of(5).steps()[notice.step];
            (notice.seat, notice.change, Step(a, b).to_string())
        })
    };
    assert_eq!(after("a1-b1,block:b1-b2"), Some((0, StepChange::Blocked, "b1-b2".into())));
    assert_eq!(after("a1-a2,erase:a1-b1"), Some((1, StepChange::Erased, "a1-b1".into())));
    assert_eq!(after("a1-b1"), None);
}

#[test]
fn under_find_only_large_squares_hide_and_claims_are_open_only_while_one_does() {
    let (mut claims, mut overlooked) = (0, 0);
    for seed in 0..16 {
        let random = &mut seeded(seed);
        let mut spec = random_spec(random);
        (spec.rules.find, spec.rules.spot) = (true, false);
        let mut game = spec.start(random.random_range(PLAYERS), &spec.deal(true, random));
        while game.position().ending.is_none() {
            let (before, grid) = (game.position().clone(), game.position().grid());
            let is_complete = |square: &Square| square.steps.iter().all(|&step| before.sheet.is_drawn(step));
            let hidden: Vec<SquareId> = (0..grid.squares().len())
                .filter(|&id| is_complete(grid.square(id)) && before.sheet.owner(id).is_none())
                .collect();
            assert_eq!(before.hidden(), Some(hidden.len()));
            assert!(hidden.iter().all(|&id| !grid.square(id).is_unit()));
            assert_eq!(before.can_claim(), !hidden.is_empty() && before.turn.has_begun() && !before.turn.chosen);
            let act = random_act(&before, random);
            game.play(act).unwrap();
            for entry in &game.position().ledger[before.ledger.len()..] {
                if let Event::Closed(id) = entry.event {
                    assert_eq!(spec.rules.gives(grid.square(id)), matches!(act, Act::Stroke(..)));
                    claims += usize::from(matches!(act, Act::Claim(_)));
                }
            }
            if act == Act::EndTurn {
                assert!(hidden.iter().all(|&id| game.position().overlooked.contains_key(&(before.turn.seat, id))));
                overlooked += hidden.len();
            } else {
                assert_eq!(game.position().overlooked, before.overlooked);
            }
        }
    }
    assert!(claims > 50 && overlooked > 5, "{claims} {overlooked}");
}

#[test]
fn a_head_start_is_on_the_paper_and_gives_no_square_to_the_first_stroke() {
    for (seed, grid) in (0..70).zip(Grid::SIZES.cycle()) {
        let random = &mut seeded(seed);
        let mut spec = SquaresSpec { grid, ..random_spec(random) };
        let deal = spec.deal(true, random);
        assert_eq!(deal.drawn.is_empty(), !spec.rules.head_start);
        assert_eq!(Grid::of(grid).check_head_start(&deal.drawn), Ok(()));
        spec.rules.long = true;
        let game = spec.start(2, &deal);
        assert_eq!(game.position().sheet.drawn_steps().count(), deal.drawn.len());
        assert!(!game.position().can_complete());
    }
}

#[test]
fn a_stored_head_start_that_no_deal_gives_is_refused() {
    let spec = Spec::Squares(SquaresSpec::suggested_by(Deck::classic().into()));
    let start = |steps: &str| {
        let drawn = steps.split(' ').map(|step| step.parse().unwrap()).collect();
        Record::dealt(2, Deal { drawn, ..Deal::default() }).start(&spec).err()
    };
    assert_eq!(start("b1-c2 c2-b3 b3-a2"), None);
    for steps in [DIAMOND, "a1-c1", "e5-f5", "a1-a1"] {
        assert_eq!(start(steps), Some(Refusal::Unreadable), "{steps}");
    }
}
