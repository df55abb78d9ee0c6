//! A teacher's own action cards in play.

use rand::RngExt;

use super::{
    tests::{play_turns, random_act, random_spec, scores},
    *,
};
use crate::{
    base::seeded,
    game::{self, Play, Record, Refusal, Spec, SquaresSpec},
};

const TILTED: Filter = Filter { areas: Areas::Any, tilt: Tilt::Tilted, place: Place::Anywhere };

fn with_own(effects: &[Effect]) -> SquaresSpec {
    let own_actions = effects.iter().copied().map(ActionCard::new).collect();
    SquaresSpec::suggested_by(Deck { own_actions, ..Deck::classic() }.into())
}

/// The scores after `turns`, each of which has a card with `effect`.
fn play(effect: Effect, rules: HouseRules, turns: &str) -> Result<[u32; 2], Illegal> {
    let deal = Deal { actions: vec![ActionId::Own(0); 20], ..Deal::default() };
    let mut game = SquaresSpec { rules, ..with_own(&[effect]) }.start(2, &deal);
    play_turns(&mut game, turns).map(|()| scores(&game))
}

#[test]
fn a_bonus_is_earned_once_by_a_square_that_passes_its_filter() {
    let (bonus, plain) = (Effect::Bonus { points: 3, filter: TILTED }, HouseRules::default());
    assert_eq!(play(bonus, plain, "a1-b1 b1-b2 b2-a2 a2-a1"), Ok([0, 1]));
    assert_eq!(play(bonus, plain, "b1-c2 c2-b3 b3-a2 a2-b1"), Ok([0, 5]));
    assert_eq!(play(bonus, plain, "b1-c2 b3-a2 a2-b1 c2-d3 d3-c4 c4-b3 c2-b3"), Ok([7, 0]));
    let claims = "a1-b1 b1-b2 b2-a2 a2-a1 b1-c2 c2-b3 b3-a2 a2-b1,claim:a1-b1-b2-a2,claim:b1-c2-b3-a2";
    assert_eq!(play(bonus, HouseRules { spot: true, ..plain }, claims), Ok([0, 6]));
}

#[test]
fn a_challenge_is_ruled_on_once_after_the_stroke_and_none_means_no() {
    let play = |turns| play(Effect::Challenge { points: 2 }, HouseRules { spot: true, ..HouseRules::default() }, turns);
    assert_eq!(play("a1-b1,challenge:yes b1-c1,challenge:no c1-d1"), Ok([2, 0]));
    assert_eq!(play("challenge:yes,a1-b1"), Err(Illegal::StrokeFirst));
    assert_eq!(play("a1-b1,challenge:no,challenge:yes"), Err(Illegal::ChoiceMade));
    assert_eq!(play("a1-b1,challenge:yes,claim:a1-b1-b2-a2"), Err(Illegal::ChoiceMade));
    assert_eq!(self::play(Effect::Block, HouseRules::default(), "a1-b1,challenge:yes"), Err(Illegal::WrongCard));
}

#[test]
fn an_own_card_with_a_classic_effect_plays_as_the_classic_card_does() {
    for seed in 0..12 {
        let random = &mut seeded(seed);
        let spec = SquaresSpec { deck: with_own(&Action::ALL.map(Action::effect)).deck, ..random_spec(random) };
        let picks: Vec<u16> = (0..200).map(|_| random.random_range(0..7)).collect();
        let deal = spec.deal(true, random);
        let start = |id: fn(u16) -> ActionId| {
            spec.start(3, &Deal { actions: picks.iter().copied().map(id).collect(), ..deal.clone() })
        };
        let (mut classic, mut own) = (start(|at| Action::ALL[usize::from(at)].into()), start(ActionId::Own));
        while classic.position().ending.is_none() {
            let act = random_act(classic.position(), random);
            assert_eq!((classic.play(act), own.play(act)), (Ok(()), Ok(())));
            let [classic, own] = [&classic, &own].map(|game| {
                let position = game.position();
                (&position.sheet, position.turn.seat, position.ending, [0, 1, 2].map(|seat| position.score(seat)))
            });
            assert_eq!(classic, own);
        }
    }
}

#[test]
fn a_turn_gets_its_cards_points_exactly_when_it_earns_them() {
    let (mut bonuses, mut challenges) = (0, 0);
    for seed in 0..24 {
        let random = &mut seeded(seed);
        let spec = random_spec(random);
        let actions = spec.shuffled_actions(true, random).repeat(8);
        let mut game = spec.start(2, &Deal { actions, ..Deal::default() });
        let mut was_met = false;
        while game.position().ending.is_none() {
            let (position, turn) = (game.position(), &game.position().turn);
            let act = random_act(position, random);
            was_met |= act == Act::Challenge { met: true };
            if act == Act::EndTurn {
                let earned = match turn.effect() {
                    Some(Effect::Bonus { points, filter }) => {
                        points * u32::from(turn.closed.iter().any(|&id| filter.passes(position.grid().square(id))))
                    }
                    Some(Effect::Challenge { points }) => points * u32::from(std::mem::take(&mut was_met)),
                    _ => 0,
                };
                let entries = position.ledger.iter().filter(|entry| entry.turn == turn.number);
                let given = entries.filter(|entry| matches!(entry.event, Event::Bonus(_) | Event::Challenge { .. }));
                assert_eq!(given.map(|entry| entry.points).sum::<i32>(), earned as i32);
                (bonuses, challenges) = (bonuses + u32::from(earned == 3), challenges + u32::from(earned == 2));
            }
            game.play(act).unwrap();
        }
    }
    assert!(bonuses > 3 && challenges > 3, "{bonuses} {challenges}");
}

#[test]
fn challenges_and_hopeless_bonuses_stay_out_through_reshuffles() {
    let hopeless = Effect::Bonus { points: 1, filter: Filter { areas: Areas::Area(13), ..TILTED } };
    let spec = Spec::Squares(with_own(&[Effect::Challenge { points: 1 }, hopeless]));
    for with_judged in [false, true] {
        let random = &mut seeded(0);
        let mut record = Record::new(&spec, 2, with_judged, random);
        let (mut play, mut seen) = (record.start(&spec).unwrap(), Vec::new());
        while let Play::Squares(game) = &play
            && game.position().turn.number <= 50
        {
            seen = game.view(None).seen_actions.to_vec();
            // The steps that lie on no square end no game.
            let grid = game.position().grid();
            let idle = |&(a, b): &_| grid.steps_along(a, b).all(|step| grid.squares_on(step).is_empty());
            let (a, b) = game.position().legal_strokes().into_iter().find(idle).unwrap();
            for act in [Act::Stroke(a, b), Act::EndTurn] {
                record.play(&spec, &mut play, game::Act::Squares(act), random).unwrap();
            }
        }
        let copies = |index| seen.iter().filter(|&&id| id == ActionId::Own(index)).count();
        assert_eq!([copies(0), copies(1)], [if with_judged { 2 } else { 0 }, 0]);
    }
}

#[test]
fn a_stored_deal_with_a_card_that_the_deck_lacks_is_refused() {
    let record = Record::dealt(2, Deal { actions: vec![ActionId::Own(1)], ..Deal::default() });
    assert_eq!(record.start(&Spec::Squares(with_own(&[Effect::Block]))).err(), Some(Refusal::Unreadable));
}
