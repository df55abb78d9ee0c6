//! `serve`, as a script that knows only the manual's routes uses it.

#[allow(dead_code)]
#[path = "../../src/server/client.rs"]
mod client;

use std::{
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use serde_json::{Value, json};

use crate::cli;

struct Served {
    program: Child,
    address: SocketAddr,
    code: String,
}

fn class_in(folder: &Path) -> String {
    let (data, list) = (folder.join("data").to_str().unwrap().to_owned(), folder.join("list.txt"));
    fs::write(&list, "Ot Mas\nPau Gil\nÀlex Roca\nZoe Puig\nNil Vila\nEva Pons").unwrap();
    assert_eq!(cli(&["demo", "--data-dir", &data, "--roster", list.to_str().unwrap(), "--rounds", "1"]).status, 0);
    data
}

impl Served {
    fn start(data: &str, flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tauler-cli"));
        let mut program =
            command.args(["serve", "--data-dir", data]).args(flags).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(program.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let line: Value = serde_json::from_str(&line).unwrap();
        let address = line["url"].as_str().unwrap().strip_prefix("http://").unwrap().parse().unwrap();
        Self { program, address, code: line["code"].as_str().unwrap().to_owned() }
    }

    fn call(&self, target: &str, token: &str, body: &Value) -> Value {
        let mut connection = client::Connection::open(self.address, Duration::from_secs(30)).unwrap();
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let answer = connection.call(target, &[&format!("Authorization: Bearer {token}")], body.as_bytes()).unwrap();
        assert_eq!(answer.status, 200, "{}", answer.json());
        answer.json()
    }

    fn view(&self, token: &str) -> Value {
        self.call("GET /api/view", token, &Value::Null)
    }

    /// Joins pupils until two share a table, and gives their tokens.
    fn rivals(&self) -> [String; 2] {
        let mut tokens: Vec<String> = Vec::new();
        for pupil in self.call("POST /api/class", "", &json!({ "code": self.code }))["pupils"].as_array().unwrap() {
            let joined = self.call("POST /api/join", "", &json!({ "code": self.code, "pupils": [pupil["id"]] }));
            let token = joined["token"].as_str().unwrap().to_owned();
            match tokens.iter().find(|other| self.view(other)["table"] == self.view(&token)["table"]) {
                Some(rival) => return [rival.clone(), token],
                None => tokens.push(token),
            }
        }
        panic!("nobody shares a table");
    }

    /// Plays up to `acts` acts from `legal`, and gives the last view.
    fn play(&self, tokens: &[String; 2], acts: usize) -> Value {
        let (mut view, mut turn) = (self.view(&tokens[0]), 0);
        for count in 0..acts {
            if view["legal"] == json!([]) {
                turn = 1 - turn;
                view = self.view(&tokens[turn]);
            }
            if view["state"] == "over" {
                break;
            }
            let legal = view["legal"].as_array().unwrap();
            let act = legal.iter().find(|act| *act == "end").unwrap_or(&legal[count * 7 % legal.len()]);
            view = self.call("POST /api/act", &tokens[turn], &json!({ "step": view["step"], "act": act }));
        }
        view
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.program.kill().unwrap();
        self.program.wait().unwrap();
    }
}

#[test]
fn a_script_plays_a_whole_game_of_each_kind_and_export_has_it_meanwhile() {
    for game in ["quixo", "squares"] {
        let folder = tempfile::tempdir().unwrap();
        let (data, out) = (class_in(folder.path()), folder.path().join("out.csv"));
        let export = || {
            cli(&["export", "--data-dir", &data, "--format", "plain", "--out", out.to_str().unwrap()]);
            fs::read_to_string(&out).unwrap()
        };
        let served = Served::start(&data, &["--game", game, "--seed", "4"]);
        assert!(served.address.ip().is_loopback() && served.code.len() == 6);
        let (before, end) = (export(), served.play(&served.rivals(), 1_000));
        assert!(end["state"] == "over" && end["legal"] == json!([]) && end["scores"].is_null() == (game == "quixo"));
        assert_eq!(export().lines().zip(before.lines()).filter(|(now, then)| now != then).count(), 2);
    }
}

#[test]
fn killed_in_the_middle_of_a_round_it_goes_on_with_its_address_its_code_and_its_tokens() {
    let folder = tempfile::tempdir().unwrap();
    let data = class_in(folder.path());
    let first = Served::start(&data, &[]);
    let (tokens, address, code) = (first.rivals(), first.address, first.code.clone());
    let step = first.play(&tokens, 5)["step"].clone();
    assert_eq!(cli(&["serve", "--data-dir", &data]).status, 2);
    drop(first);
    let second = Served::start(&data, &["--game", "quixo"]);
    assert_eq!((second.address, &second.code, &second.view(&tokens[0])["step"]), (address, &code, &step));
    assert!(second.play(&tokens, 2)["scores"].is_array());
}

#[test]
fn a_wrong_call_is_named_and_leaves_no_round() {
    let folder = tempfile::tempdir().unwrap();
    let (data, taken) = (class_in(folder.path()), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let (taken, port) = (taken.local_addr().unwrap().to_string(), taken.local_addr().unwrap().port().to_string());
    let wrong = [
        ("--bind", &*taken, &*port),
        ("--bind", "here", "here"),
        ("--class", "9Z", "9Z"),
        ("--minutes", "0", "--minutes"),
    ];
    for (flag, value, named) in wrong {
        let outcome = cli(&["serve", "--data-dir", &data, flag, value]);
        assert!(outcome.status == 2 && outcome.stderr.contains(named), "{}", outcome.stderr);
    }
    let served = Served::start(&data, &["--game", "quixo"]);
    assert_eq!(served.view(&served.rivals()[0])["round"], json!({ "number": 2, "game": "quixo" }));
    assert_eq!(cli(&["serve", "--data-dir", folder.path().join("none").to_str().unwrap()]).status, 2);
}
