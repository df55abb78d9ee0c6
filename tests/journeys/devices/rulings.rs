//! Cards that wait for a ruling, and the secrets that the wall keeps.

use std::sync::Arc;

use super::*;
use crate::{
    base::Localized,
    documents::deck,
    game::{
        SquaresSpec,
        squares::{ActionCard, Condition, Deck, Effect, Objective},
    },
};

const QUESTION: &str = "Name a rhombus that is no square.";
const ANSWER: &str = "Any with no right angle.";
const SECRET: &str = "Explain why a diamond is a square.";

fn words(text: &str) -> Localized {
    Localized::only(Lang::En, text)
}

/// Every action card is one challenge, and every objective one judged card.
fn squares() -> Spec {
    let classic = deck::plain_classic();
    let challenge = ActionCard {
        title: words("Challenge"),
        text: words(QUESTION),
        answer: words(ANSWER),
        copies: 8,
        ..ActionCard::new(Effect::Challenge { points: 2 })
    };
    let judged = Objective {
        text: words(SECRET),
        condition: Condition::Judged,
        points: 5,
        copies: 8,
        ..classic.objectives[0].clone()
    };
    let deck = Deck {
        actions: Default::default(),
        own_actions: vec![challenge],
        objectives: vec![judged],
        ..Deck::clone(&classic)
    };
    Spec::Squares(SquaresSpec::suggested_by(Arc::new(deck)))
}

fn first_score(journey: &mut Journey) -> u32 {
    let game = journey.hosted_table(0).game;
    journey.session().view(game, None).unwrap().paper().unwrap().position.score(0)
}

#[test]
fn the_teacher_rules_on_a_challenge_whose_answer_the_class_never_sees() {
    let (mut journey, tokens) = playing(Lang::En, squares(), 1);
    journey.act(tokens[0][0], "a1-b1");
    journey.act(tokens[0][0], "take-challenge");
    assert!(journey.sees(tile(1, msg!("wall-awaits-ruling"))));
    journey.enlarge(1);
    assert!(journey.sees(QUESTION) && !journey.sees(ANSWER));
    journey.click(msg!("close-up-answer"));
    assert!(journey.sees(ANSWER));

    journey.click(msg!("projector-show"));
    assert!(journey.sees(QUESTION));
    assert!(!journey.sees(ANSWER) && !journey.sees(msg!("close-up-answer")) && !journey.sees(SECRET));
    journey.click(msg!("ruling-accept"));
    assert_eq!(first_score(&mut journey), 2);
    journey.click(msg!("wall"));
    let name = journey.hosted_table(0).seats.swap_remove(0).name;
    assert!(journey.tile(1).contains(&format!("{name} 2 ")));
}

#[test]
fn an_objective_shows_only_once_it_is_laid_on_the_table_and_is_ruled_on_in_a_pause() {
    for (verdict, score) in [(msg!("ruling-accept"), 5), (msg!("ruling-refuse"), 0)] {
        let (mut journey, tokens) = playing(Lang::En, squares(), 1);
        journey.enlarge(1);
        journey.act(tokens[0][0], "a1-b1");
        assert!(!journey.sees(SECRET));
        journey.act(tokens[0][0], "show");
        journey.click(msg!("eyes-on-me"));
        assert!(journey.sees(SECRET));
        journey.click(verdict);
        assert_eq!(first_score(&mut journey), score);
        assert!(!journey.sees(SECRET));
    }
}

#[test]
fn the_wall_stays_after_the_bell_until_the_last_turn_is_played() {
    let (mut journey, tokens) = playing(Lang::En, squares(), 1);
    for (token, stroke) in tokens[0].into_iter().zip(["a1-b1", "a3-b3"]) {
        journey.act(token, stroke);
        journey.act(token, "end");
    }
    journey.wait_with(600, &tokens[0]);
    assert!(journey.sees(tile(1, msg!("wall-playing"))));
    journey.wait(62);
    assert!(journey.sees(msg!("results-arrived", arrived = 1, all = 1)));
}
