use std::{panic, sync::Arc};

use super::*;
use crate::{
    base::Lang,
    bot::{Advice, Nudge},
    classroom::{Plan, TimerAct},
    game::{GameKind, Spec, SquaresSpec, quixo::Setup, squares::Deck},
    session::thinking::{FIRST_PAUSE, Think},
    store::Access,
    table::{Player, Table},
};

struct Desk {
    session: Session,
    at: GameRef,
    _folder: tempfile::TempDir,
}

impl Desk {
    fn new(spec: Spec, seats: [Option<Level>; 2]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut session = Session::open(folder.path(), Access::Write(Arc::new(|| {})), 0).unwrap();
        session.set_seed(1);
        let players = seats.map(|computer| Player { computer, ..Player::default() });
        let plan = Plan { hints: true, minutes: 90, ..Plan::new(spec) };
        Self { at: session.start_loose_game(plan, players.into(), true).unwrap(), session, _folder: folder }
    }

    fn quixo(rival: Option<Level>) -> Self {
        Self::new(Spec::Quixo(Setup { size: 3, ..Setup::default() }), [None, rival])
    }

    fn play(&mut self, moves: &str) {
        moves.split(' ').for_each(|text| _ = self.session.play(self.at, Act::Quixo(text.parse().unwrap())).unwrap());
    }

    /// Lets `wait` milliseconds pass, and gives the wait for the computer's next act.
    fn pass(&mut self, wait: u64) -> Option<u64> {
        self.session.wait(wait);
        self.session.wait(0);
        self.session.next_computer_act()
    }

    fn acts(&self) -> usize {
        self.session.view(self.at, None).unwrap().acts
    }
}

#[test]
fn the_computer_replies_after_a_pause_and_waits_for_a_paused_timer() {
    let mut desk = Desk::quixo(Some(Level::Hard));
    assert_eq!(desk.pass(0), None);
    desk.play("a1-c1");
    assert_eq!((desk.pass(0), desk.pass(200), desk.acts()), (Some(FIRST_PAUSE), Some(FIRST_PAUSE - 200), 1));
    desk.session.timer_act(desk.at.timer(), TimerAct::Pause);
    assert_eq!((desk.pass(5_000), desk.acts()), (None, 1));
    desk.session.timer_act(desk.at.timer(), TimerAct::Start);
    assert_eq!((desk.pass(0), desk.pass(FIRST_PAUSE), desk.acts()), (Some(FIRST_PAUSE), None, 2));
}

#[test]
fn a_reply_is_dropped_when_another_move_takes_the_place_of_its_own() {
    let mut desk = Desk::quixo(Some(Level::Hard));
    desk.play("a1-c1");
    desk.pass(0);
    desk.session.send(desk.at, Actor::Seat(0), Command::Undo).unwrap();
    desk.play("a3-c3");
    assert_eq!((desk.pass(FIRST_PAUSE), desk.acts()), (Some(FIRST_PAUSE), 1));
}

#[test]
fn a_computer_that_fails_says_so_and_can_try_again() {
    let failures: [Think; 3] = [
        |_, _, _, _| None,
        |_, _, _, _| panic::resume_unwind(Box::new("a fault in the search")),
        |_, _, _, _| Some(Advice { nudge: Nudge::Pass, acts: vec![Act::Quixo("b2-b1".parse().unwrap())] }),
    ];
    for think in failures {
        let mut desk = Desk::quixo(Some(Level::Easy));
        desk.session.think = think;
        desk.play("a1-c1");
        assert_eq!([0, FIRST_PAUSE].map(|wait| desk.pass(wait))[1], None);
        assert!(desk.session.has_computer_failed(desk.at) && desk.session.problems()[0].key == "computer-failed");

        desk.session.think = Table::advise;
        desk.session.retry_computer(desk.at);
        assert_eq!((desk.pass(0), desk.pass(FIRST_PAUSE), desk.acts()), (Some(FIRST_PAUSE), None, 2));
        assert_eq!(desk.session.problems(), []);
    }
}

#[test]
fn two_computers_play_squares_one_act_at_a_time_until_time_is_up() {
    let mut spec = SquaresSpec::suggested_by(Arc::new(Deck::classic()));
    spec.rules.spot = true;
    let mut desk = Desk::new(Spec::Squares(spec), [Some(Level::Easy), Some(Level::Hard)]);
    let mut wait = Some(0);
    while let Some(milliseconds) = wait {
        if desk.acts() >= 60 && !desk.session.timer(desk.at.timer()).unwrap().has_ended() {
            desk.session.timer_act(desk.at.timer(), TimerAct::EndNow);
        }
        let before = desk.acts();
        wait = desk.pass(milliseconds);
        // A card's choice brings the automatic end of the turn with it.
        let acts = desk.session.record(desk.at).acts(GameKind::Squares).unwrap();
        assert!(acts[before..].iter().filter(|&&act| act != END_TURN).count() <= usize::from(milliseconds > 0));
    }
    assert!(desk.session.record(desk.at).summary.unwrap().scores[1] > 0);
}

#[test]
fn a_hint_comes_in_two_steps_counts_once_and_goes_with_the_position() {
    let mut desk = Desk::quixo(None);
    desk.play("c1-a1 c3-a3 c1-a1 c3-a3");
    let at = desk.at;
    assert_eq!((desk.session.hint(at, 0), desk.session.ask_hint(at, 1, 4)), (None, Err(Refusal::NotYourTurn)));
    desk.session.ask_hint(at, 0, 4).unwrap();
    desk.pass(0);
    let Some(Hint::Nudge(words)) = desk.session.hint(at, 0) else { panic!() };
    assert_eq!((words.text(Lang::En).as_str(), desk.session.hint(at, 1)), ("You can win with this move!", None));
    desk.session.ask_hint(at, 0, 4).unwrap();
    let Some(Hint::Acts(_, acts)) = desk.session.hint(at, 0) else { panic!() };
    desk.session.play(at, acts[0]).unwrap();
    assert_eq!(desk.session.view(at, None).unwrap().winners, [0]);
    assert_eq!((desk.session.hint(at, 0), desk.session.record(at).hints), (None, vec![1, 0]));
}
