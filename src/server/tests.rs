//! The routes over real connections, on the loopback address.

mod faults;
mod fuzz;
mod page;
mod routes;
mod secrets;

use std::{net::SocketAddr, sync::Arc, thread::sleep, time::Duration};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    Bind, Server,
    client::{Answer, Connection},
    connections::Limits,
};
use crate::{
    base::Id,
    classroom::{Class, Plan, Pupil, RoundRef, TimerAct},
    session::{
        Runner, Session,
        devices::{Network, Opener},
    },
};

const NAMES: [&str; 6] =
    ["Aina Puigdomènech", "Marc Gilabert", "Marc Rocafort", "Noa Vilaseca", "Ot <b>Ferrandis</b>", "Zoe Quintanilla"];

/// Six pupils at three tables, with the clock running.
struct School {
    address: SocketAddr,
    code: String,
    round: RoundRef,
    server: Server,
    runner: Runner,
    folder: TempDir,
}

fn until<T>(mut found: impl FnMut() -> Option<T>) -> T {
    let tries = (0..6_000).inspect(|_| sleep(Duration::from_millis(5)));
    tries.filter_map(|_| found()).next().expect("it did not happen in half a minute")
}

fn listen(folder: &TempDir, limits: Limits) -> (Runner, Server) {
    let runner = Runner::start(folder.path(), Arc::new(|| ()), |_, _| ()).unwrap();
    let server = Server::with_limits(runner.session(), Ok(Bind::LOOPBACK), Opener::Teacher, limits);
    (runner, server)
}

fn address_of(runner: &Runner) -> SocketAddr {
    until(|| match runner.session().lock().network() {
        Network::Listening(listening) => Some(([127, 0, 0, 1], listening.port).into()),
        Network::Closed | Network::Failed(_) => None,
    })
}

fn bearer(token: &str) -> String {
    format!("Authorization: Bearer {token}")
}

impl School {
    fn new(plan: Plan) -> Self {
        Self::with_limits(plan, Limits::default())
    }

    fn with_limits(plan: Plan, limits: Limits) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (runner, server) = listen(&folder, limits);
        let mut session = runner.session().lock();
        session.set_seed(3);
        let pupil = |name: &&str| Pupil { email: Some("pupil@school.example".into()), ..Pupil::new(name) };
        let class = session.add_class(Class { pupils: NAMES.iter().map(pupil).collect(), ..Class::new("1r Secret") });
        let round = session.draw_round(class, plan).unwrap();
        session.open_devices(class, Opener::Teacher);
        session.timer_act(round.timer(), TimerAct::Start);
        let code = session.lesson_code().unwrap();
        drop(session);
        Self { address: address_of(&runner), code, round, server, runner, folder }
    }

    fn session(&self) -> std::sync::MutexGuard<'_, Session> {
        self.runner.session().lock()
    }

    fn connect(&self) -> Connection {
        Connection::open(self.address, Duration::from_secs(30)).unwrap()
    }

    fn get(&self, path: &str, headers: &[&str]) -> Answer {
        self.connect().call(&format!("GET {path}"), headers, b"").unwrap()
    }

    fn post(&self, path: &str, headers: &[&str], body: &Value) -> Answer {
        self.connect().call(&format!("POST {path}"), headers, body.to_string().as_bytes()).unwrap()
    }

    fn pupils(&self, table: usize) -> Vec<Id> {
        self.session().round(self.round).unwrap().tables[table].pupils().collect()
    }

    fn join(&self, pupils: &[Id]) -> String {
        let answer = self.post("/api/join", &[], &json!({ "code": self.code, "pupils": pupils }));
        answer.json()["token"].as_str().unwrap().to_owned()
    }

    /// A token for each seat of a table.
    fn fill(&self, table: usize) -> Vec<String> {
        self.pupils(table).into_iter().map(|pupil| self.join(&[pupil])).collect()
    }

    fn view(&self, token: &str) -> Value {
        self.get("/api/view", &[&bearer(token)]).json()
    }

    fn step(&self, token: &str) -> u64 {
        self.view(token)["step"].as_u64().unwrap()
    }

    fn act(&self, token: &str, act: &str) -> Answer {
        self.post("/api/act", &[&bearer(token)], &json!({ "step": self.step(token), "act": act }))
    }

    /// A connection whose poll has been sent, and not answered.
    fn poll(&self, token: &str) -> Connection {
        let (mut connection, revision) = (self.connect(), &self.view(token)["revision"]);
        connection.send(&format!("GET /api/view?after={revision}"), &[&bearer(token)], b"").unwrap();
        connection
    }
}

/// Its status, once it is known to say why.
fn refusal(answer: &Answer) -> u16 {
    assert!(answer.json()["why"].as_str().is_some_and(|why| why.len() > 10), "{answer:?}");
    answer.status
}
