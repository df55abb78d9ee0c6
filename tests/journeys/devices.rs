//! A teacher whose class plays on its own devices. The session stands in for the network.

mod connection;
mod joining;
mod rulings;
mod wall;

use super::Journey;
use crate::{
    base::{Id, Lang},
    classroom::Plan,
    game::{Spec, quixo},
    i18n::{Message, msg},
    session::devices::{Address, AddressKind, Hosted, HostedTable, Listening, Network, Token},
};

const ADDRESS: &str = "192.0.2.23:4711";

fn listening() -> Listening {
    let address = Address { url: format!("http://{ADDRESS}"), kind: AddressKind::Wireless };
    Listening { port: 4711, addresses: vec![address], has_vpn: false }
}

fn quixo() -> Spec {
    Spec::Quixo(quixo::Setup::default())
}

/// The sample class with a round that waits for its clock, on the tab for joining.
fn opened(lang: Lang, spec: Spec) -> Journey {
    let mut journey = Journey::start(lang);
    let class = journey.session().sample_class();
    journey.session().draw_round(class, Plan::new(spec)).unwrap();
    journey.settle();
    journey.click(msg!("timer-go-on"));
    journey.click(msg!("devices-open"));
    journey.session().note_network(Network::Listening(listening()));
    journey.click(msg!("class-view-leave"));
    journey
}

/// On the wall, with the clock running and a device for each pupil of the first `tables`.
fn playing(lang: Lang, spec: Spec, tables: usize) -> (Journey, Vec<[Token; 2]>) {
    let mut journey = opened(lang, spec);
    let tokens = (0..tables).map(|table| journey.fill(table)).collect();
    journey.click(msg!("round-start"));
    (journey, tokens)
}

fn tile(number: usize, state: Message) -> Message {
    msg!("wall-table", table = number, state = state)
}

impl Journey {
    fn hosted(&mut self) -> Hosted {
        self.session().hosted().unwrap()
    }

    fn hosted_table(&mut self, index: usize) -> HostedTable {
        self.hosted().tables.swap_remove(index)
    }

    fn join(&mut self, pupils: &[Id]) -> Token {
        let code = self.hosted().code;
        let token = self.session().join(&code, pupils).unwrap();
        self.settle();
        token
    }

    /// By seat.
    fn fill(&mut self, table: usize) -> [Token; 2] {
        let seats = self.hosted_table(table).seats;
        [0, 1].map(|seat| self.join(&seats[seat].pupils))
    }

    #[track_caller]
    fn act(&mut self, token: Token, act: &str) {
        let device = self.session().greet(token).unwrap();
        let step = self.session().device_view(device).unwrap().view.step;
        self.session().device_act(device, step, act).unwrap();
        self.settle();
    }

    /// Crosses fill the bottom row.
    fn win_at_quixo(&mut self, [crosses, circles]: [Token; 2]) {
        for turn in 0..9 {
            if turn % 2 == 0 { self.act(crosses, "e1-a1") } else { self.act(circles, "e5-a5") }
        }
    }

    /// Lets time pass, after which only these devices are still in touch.
    fn wait_with(&mut self, seconds: i64, tokens: &[Token]) {
        self.wait(seconds);
        for &token in tokens {
            self.session().greet(token).unwrap();
        }
        self.settle();
    }

    /// All that the wall says of a table.
    fn tile(&self, number: usize) -> String {
        let start = msg!("wall-table", table = number, state = "").text(self.lang);
        self.texts().into_iter().find(|text| text.starts_with(&start)).unwrap()
    }

    /// As a screen reader does. With no desktop, the second window is drawn over the controls of the first.
    fn activate(&mut self, name: Message) {
        self.control(&name).click_accesskit();
        self.settle();
    }

    fn enlarge(&mut self, number: usize) {
        self.click(self.tile(number).as_str());
    }
}
