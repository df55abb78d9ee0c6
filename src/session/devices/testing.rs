//! A class with a round, open to devices, on a clock that tests move.

use std::sync::Arc;

use tempfile::TempDir;

use super::{Denial, DeviceView, Opener, Token};
use crate::{
    base::Id,
    classroom::{GameRef, Moment, Plan, RoundRef, Table, TimerAct, tests::class_of},
    session::Session,
    store::Access,
};

/// Midday in UTC.
const START: Moment = 1_791_201_600_000;

pub(crate) struct Room {
    pub(crate) session: Session,
    pub(crate) class: Id,
    pub(crate) round: RoundRef,
    pub(crate) folder: TempDir,
}

fn open(folder: &TempDir, now: Moment) -> Session {
    let mut session = Session::open(folder.path(), Access::Write(Arc::new(|| ())), now).unwrap();
    session.set_seed(7);
    session.resume_tables();
    session.advance(now);
    session
}

impl Room {
    /// Its round is drawn, and waits for its clock.
    pub(crate) fn new(pupils: usize, plan: Plan) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut session = open(&folder, START);
        let class = session.add_class(class_of(pupils));
        session.open_devices(class, Opener::Teacher);
        let round = session.draw_round(class, plan).unwrap();
        Self { session, class, round, folder }
    }

    pub(crate) fn restarted(self, after: i64) -> Self {
        let (now, Self { session, class, round, folder }) = (self.session.now(), self);
        drop(session);
        Self { session: open(&folder, now + after), class, round, folder }
    }

    pub(crate) fn table(&self, index: usize) -> Table {
        self.session.round(self.round).unwrap().tables[index].clone()
    }

    pub(crate) fn game(&self, index: usize) -> GameRef {
        self.round.game(self.table(index).id)
    }

    /// The pupils of a table, in the order of their sides.
    pub(crate) fn pupils(&self, index: usize) -> Vec<Id> {
        self.table(index).pupils().collect()
    }

    pub(crate) fn token(&mut self, pupils: &[Id]) -> Result<Token, Denial> {
        self.session.join(&self.session.lesson_code().unwrap(), pupils)
    }

    pub(crate) fn join(&mut self, pupils: &[Id]) -> Id {
        let token = self.token(pupils).unwrap();
        self.session.greet(token).unwrap()
    }

    /// A device for each pupil of a table.
    pub(crate) fn fill(&mut self, index: usize) -> Vec<Id> {
        self.pupils(index).into_iter().map(|pupil| self.join(&[pupil])).collect()
    }

    pub(crate) fn clock(&mut self, act: TimerAct) {
        self.session.timer_act(self.round.timer(), act);
    }

    /// A second at a time, as the app's own thread does.
    pub(crate) fn pass(&mut self, seconds: u32) {
        (0..seconds).for_each(|_| self.session.wait(1_000));
    }

    pub(crate) fn view(&mut self, device: Id) -> Arc<DeviceView> {
        self.session.advance(self.session.now());
        self.session.device_view(device).unwrap().view
    }

    /// Once the laptop has finished thinking.
    pub(crate) fn settled(&mut self, device: Id) -> Arc<DeviceView> {
        while self.view(device).is_thinking() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        self.view(device)
    }

    pub(crate) fn act(&mut self, device: Id, text: &str) -> Result<(), Denial> {
        let step = self.view(device).step;
        self.session.device_act(device, step, text)
    }

    pub(crate) fn legal(&mut self, device: Id) -> Vec<String> {
        self.view(device).game.iter().flat_map(|game| &game.legal).map(ToString::to_string).collect()
    }

    /// Whichever of the devices may act makes its first legal act. False if none may.
    pub(crate) fn play_one(&mut self, devices: &[Id]) -> bool {
        let next = devices.iter().find_map(|&device| Some((device, self.legal(device).into_iter().next()?)));
        next.is_some_and(|(device, act)| self.act(device, &act).is_ok())
    }

    /// Crosses fill the bottom row of 5×5 Quixo while circles stay at the top.
    pub(crate) fn win_at_quixo(&mut self, crosses: Id, circles: Id) {
        for turn in 0..5 {
            self.act(crosses, "e1-a1").unwrap();
            if turn < 4 {
                self.act(circles, "e5-a5").unwrap();
            }
        }
    }
}
