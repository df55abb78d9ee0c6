use std::sync::mpsc::{Receiver, channel};

use super::*;
use crate::{
    base::Lang,
    classroom::{Plan, TimerAct},
    game::{
        GameKind, Spec, SquaresSpec,
        quixo::{self, Setup},
        squares::Deck,
    },
    session::Player,
    store::Access,
};

struct Desk {
    session: Session,
    wake: Wake,
    woken: Receiver<()>,
    _folder: tempfile::TempDir,
}

impl Desk {
    fn new(spec: Spec, seats: [Option<Level>; 2]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut session = Session::open(folder.path(), Access::Write(Arc::new(|| {})), 0).unwrap();
        session.random = seeded(1);
        let players = seats.map(|computer| Player { name: String::new(), computer });
        let at = session.start_loose_game(Plan { hints: true, minutes: 90, ..Plan::new(spec) }, players.into(), true);
        session.open_game(at).unwrap();
        let (sender, woken) = channel();
        Self { session, wake: Arc::new(move || _ = sender.send(())), woken, _folder: folder }
    }

    fn quixo(rival: Option<Level>) -> Self {
        Self::new(Spec::Quixo(Setup { size: 3, ..Setup::default() }), [None, rival])
    }

    fn play(&mut self, moves: &str) {
        moves.split(' ').for_each(|text| self.session.act(Act::Quixo(text.parse().unwrap())).unwrap());
    }

    /// One frame, `wait` milliseconds on, and another if the computer had to think.
    fn frame(&mut self, wait: u64) -> Option<u64> {
        self.session.tick(self.session.now() + wait as i64);
        loop {
            let next = self.session.drive_computer(&self.wake);
            if next.is_some() || self.session.computer.turn.is_none() {
                return next;
            }
            self.woken.recv().unwrap();
        }
    }

    fn acts(&self) -> usize {
        self.session.live().unwrap().acts()
    }
}

#[test]
fn the_computer_replies_after_a_pause_and_waits_for_a_paused_timer() {
    let mut desk = Desk::quixo(Some(Level::Hard));
    assert_eq!(desk.frame(0), None);
    desk.play("a1-c1");
    assert_eq!((desk.frame(0), desk.frame(200), desk.acts()), (Some(FIRST_PAUSE), Some(FIRST_PAUSE - 200), 1));
    let timer = desk.session.live().unwrap().at.timer();
    desk.session.timer_act(timer, TimerAct::Pause);
    assert_eq!((desk.frame(5_000), desk.acts()), (None, 1));
    desk.session.timer_act(timer, TimerAct::Start);
    assert_eq!((desk.frame(0), desk.frame(FIRST_PAUSE), desk.frame(0)), (Some(FIRST_PAUSE), Some(0), None));
    assert_eq!(desk.acts(), 2);
}

#[test]
fn a_reply_is_dropped_when_another_move_takes_the_place_of_its_own() {
    let mut desk = Desk::quixo(Some(Level::Hard));
    desk.play("a1-c1");
    desk.frame(0);
    desk.session.undo();
    desk.play("a3-c3");
    assert_eq!((desk.frame(FIRST_PAUSE), desk.acts()), (Some(FIRST_PAUSE), 1));
    let at = desk.session.live().unwrap().at;
    desk.session.close_game(at);
    assert_eq!(desk.frame(FIRST_PAUSE), None);
}

#[test]
fn two_computers_play_squares_one_act_at_a_time_until_time_is_up() {
    let mut spec = SquaresSpec::suggested_by(Arc::new(Deck::classic()));
    spec.rules.spot = true;
    let mut desk = Desk::new(Spec::Squares(spec), [Some(Level::Easy), Some(Level::Hard)]);
    let mut wait = Some(0);
    while let Some(milliseconds) = wait {
        if desk.acts() >= 60 {
            desk.session.timer_act(desk.session.live().unwrap().at.timer(), TimerAct::EndNow);
        }
        let before = desk.acts();
        wait = desk.frame(milliseconds);
        // A card's choice brings the automatic end of the turn with it.
        let acts = desk.session.live().unwrap().record().acts(GameKind::Squares).unwrap();
        let shown = acts[before..].iter().filter(|&&act| act != Act::Squares(squares::Act::EndTurn));
        assert!(shown.count() <= usize::from(milliseconds > 0));
    }
    assert!(desk.session.live().unwrap().record().summary.as_ref().unwrap().scores[1] > 0);
}

#[test]
fn a_hint_comes_in_two_steps_counts_once_and_goes_with_the_position() {
    let mut desk = Desk::quixo(None);
    desk.play("c1-a1 c3-a3 c1-a1 c3-a3");
    assert_eq!(desk.session.hint(), None);
    desk.session.ask_hint(&desk.wake);
    desk.woken.recv().unwrap();
    let Some(Hint::Nudge(words)) = desk.session.hint() else { panic!() };
    assert_eq!(words.text(Lang::En), "You can win with this move!");
    desk.session.ask_hint(&desk.wake);
    let Some(Hint::Acts(_, acts)) = desk.session.hint() else { panic!() };
    desk.session.act(acts[0]).unwrap();
    let game = desk.session.live().unwrap();
    assert!(matches!(game.play(), Play::Quixo(game) if game.position().winner() == Some(quixo::Symbol::X)));
    assert_eq!((desk.session.hint(), &game.record().hints), (None, &vec![1, 0]));
}
