//! The real `tauler-cli serve` on the loopback address, and devices that use it as the page does.

use std::{
    fs,
    io::{self, BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
    sync::Arc,
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    classroom::{Class, Pupil},
    server::client::{Answer, Connection},
    session::{Session, wall_clock},
    store::Access,
};

const PATIENCE: Duration = Duration::from_secs(30);

pub(super) struct Served {
    program: Child,
    pub(super) address: SocketAddr,
    code: String,
    folder: TempDir,
}

/// It has one connection for its poll and one for its acts.
pub(super) struct Device {
    address: SocketAddr,
    bearer: String,
    poll: Option<Connection>,
    acts: Option<Connection>,
    pub(super) view: Value,
}

/// Cargo builds the program beside the folder that holds the benchmarks.
fn launch(folder: &Path) -> (Child, Value) {
    let benchmarks = std::env::current_exe().expect("its own path");
    let program = benchmarks.parent().expect("a folder").with_file_name("tauler-cli");
    let mut command = Command::new(program.with_extension(std::env::consts::EXE_EXTENSION));
    command.args(["serve", "--seed", "1", "--data-dir"]).arg(folder).stdout(Stdio::piped());
    let mut program = command.spawn().expect("tauler-cli has been built");
    let mut line = String::new();
    BufReader::new(program.stdout.take().expect("a pipe")).read_line(&mut line).expect("a line");
    (program, serde_json::from_str(&line).expect("its address and its code"))
}

impl Served {
    /// A round of Squares with a new round's settings.
    pub(super) fn start(pupils: usize) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let mut session =
            Session::open(folder.path(), Access::Write(Arc::new(|| ())), wall_clock()).expect("it is ours");
        let pupils = (0..pupils).map(|number| Pupil::new(&format!("Pupil{number}"))).collect();
        session.add_class(Class { pupils, ..Class::new("School") });
        drop(session);
        let (program, line) = launch(folder.path());
        let address =
            line["url"].as_str().and_then(|url| url.strip_prefix("http://")?.parse().ok()).expect("an address");
        Self { program, address, code: line["code"].as_str().expect("a code").into(), folder }
    }

    pub(super) fn kill_and_restart(&mut self) {
        self.kill();
        self.program = launch(self.folder.path()).0;
    }

    fn kill(&mut self) {
        self.program.kill().and_then(|()| self.program.wait()).expect("it is our child");
    }

    pub(super) fn call(&self, target: &str, headers: &[&str], body: &str) -> Answer {
        let answer =
            Connection::open(self.address, PATIENCE).and_then(|mut open| open.call(target, headers, body.as_bytes()));
        answer.expect("an answer")
    }

    /// A device for every pupil, by table.
    pub(super) fn join_all(&self) -> Vec<[Device; 2]> {
        let list = self.call("POST /api/class", &[], &json!({ "code": self.code }).to_string()).json();
        let join = |pupil: &Value| {
            let body = json!({ "code": self.code, "pupils": [pupil["id"]] }).to_string();
            let token = self.call("POST /api/join", &[], &body).json();
            let bearer = format!("Authorization: Bearer {}", token["token"].as_str().expect("a token"));
            Device { address: self.address, bearer, poll: None, acts: None, view: Value::Null }
        };
        let mut devices: Vec<Device> = list["pupils"].as_array().expect("a list").iter().map(join).collect();
        devices.iter_mut().for_each(|device| device.reload().expect("a view"));
        devices.sort_by_key(|device| device.view["table"].as_u64());
        let mut devices = devices.into_iter();
        std::iter::from_fn(|| Some([devices.next()?, devices.next()?])).collect()
    }

    /// A figure of `/proc/PID/status`, such as `VmRSS`. Known on Linux only.
    pub(super) fn mebibytes(&self, name: &str) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.program.id())).ok()?;
        Some(status.split(&format!("{name}:")).nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
    }

    /// Of all its threads. Known on Linux only.
    pub(super) fn cpu_time(&self) -> Option<Duration> {
        let of_thread = |thread: io::Result<fs::DirEntry>| {
            let figures = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
        };
        fs::read_dir(format!("/proc/{}/task", self.program.id())).ok()?.map(of_thread).sum()
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Device {
    /// On fresh connections.
    pub(super) fn reload(&mut self) -> io::Result<()> {
        (self.poll, self.acts) = (None, None);
        let answer = Connection::open(self.address, PATIENCE)?.call("GET /api/view", &[&self.bearer], b"")?;
        self.take(&answer)
    }

    fn take(&mut self, answer: &Answer) -> io::Result<()> {
        if answer.status != 200 {
            return Err(io::Error::other(format!("status {}", answer.status)));
        }
        self.view = answer.json();
        Ok(())
    }

    pub(super) fn send_poll(&mut self) -> io::Result<()> {
        let mut poll = self.poll.take().map_or_else(|| Connection::open(self.address, PATIENCE), Ok)?;
        poll.send(&format!("GET /api/view?after={}", self.view["revision"]), &[&self.bearer], b"")?;
        self.poll = Some(poll);
        Ok(())
    }

    pub(super) fn await_poll(&mut self) -> io::Result<()> {
        let answer = self.poll.as_mut().ok_or(io::ErrorKind::NotConnected)?.receive()?;
        self.take(&answer)
    }

    pub(super) fn is_to_act(&self) -> bool {
        self.view["legal"][0].is_string()
    }

    /// Sends one of its legal acts, and waits until that is saved.
    pub(super) fn act(&mut self) -> io::Result<()> {
        let (legal, step) = (self.view["legal"].as_array().ok_or(io::ErrorKind::InvalidData)?, self.step());
        // Only the last digits count the game's own steps, so they alone are the same in every run.
        let body = json!({ "step": step, "act": legal[(step % 1000) as usize * 37 % legal.len()] }).to_string();
        let mut acts = self.acts.take().map_or_else(|| Connection::open(self.address, PATIENCE), Ok)?;
        let answer = acts.call("POST /api/act", &[&self.bearer], body.as_bytes())?;
        if answer.header("connection") != Some("close") {
            self.acts = Some(acts);
        }
        self.take(&answer)
    }

    pub(super) fn step(&self) -> u64 {
        self.view["step"].as_u64().expect("a step")
    }
}
