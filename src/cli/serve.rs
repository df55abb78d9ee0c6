//! `serve`.

use std::{
    io::{self, Write},
    sync::{Arc, mpsc},
};

use serde_json::json;

use super::{
    call::Call,
    command::{Command, Operands},
    export::choose_class,
    flag::Flag,
    reply::{Reply, complain},
};
use crate::{
    base::{Id, Lang},
    classroom::{Plan, Timer, TimerAct},
    documents::cause,
    game::GameKind,
    i18n::{Message, msg},
    server::{Bind, Server},
    session::{
        Runner, Session, default_spec,
        devices::{AddressKind, Network, Opener, Venue},
    },
};

const DATA_DIR: Flag = Flag::with_value("--data-dir", "DIR", || msg!("help-serve-data-dir")).required();
const CLASS: Flag = Flag::with_value("--class", "NAME", || msg!("help-class"));
const GAME: Flag = Flag::with_value("--game", "quixo|squares", || msg!("help-serve-game"));
const MINUTES: Flag = Flag::with_value("--minutes", "M", || msg!("help-serve-minutes"));
const BIND: Flag = Flag::with_value("--bind", "ADDRESS:PORT", || msg!("help-serve-bind"));
const PUBLIC: Flag = Flag::with_value("--public-address", "URL", || msg!("help-serve-public-address"));
const SEED: Flag = Flag::with_value("--seed", "S", || msg!("help-serve-seed"));

pub(super) const COMMANDS: &[Command<Reply>] = &[Command {
    words: &["serve"],
    about: || msg!("help-serve"),
    flags: &[&[DATA_DIR, CLASS, GAME, MINUTES, BIND, PUBLIC, SEED]],
    operands: Operands::None,
    run: serve,
}];

/// It returns only if it cannot serve. Every answered act is on disk, so any signal may stop it.
fn serve(call: &Call) -> Reply {
    let folder = DATA_DIR.needed(call.path(DATA_DIR))?;
    let game = call.choice(GAME, &[("quixo", GameKind::Quixo), ("squares", GameKind::Squares)])?;
    let minutes = call.number(MINUTES, Timer::MINUTES)?.unwrap_or(Timer::DEFAULT_MINUTES);
    let bind = call.text(BIND).map_or(Ok(Bind::LOOPBACK), |text| Bind::read(BIND.name, &text))?;
    let seed = call.number(SEED, 0..=u64::MAX)?;
    folder.read_dir().map_err(|error| msg!("file-unreadable", file = folder.as_path(), cause = cause(&error)))?;

    // One change waiting stands for any number of them.
    let (changed, changes) = mpsc::sync_channel(1);
    let runner = Runner::start(&folder, Arc::new(move || _ = changed.try_send(())), |_, _| ())?;
    let shared = runner.session();
    let class = choose_class(&shared.lock(), call.text(CLASS).as_deref())?.id;
    let plan = Plan { minutes, ..Plan::new(default_spec(game.unwrap_or(GameKind::Squares))) };
    if let Some(address) = call.text(PUBLIC) {
        shared.lock().set_public_address(&address)?;
    }

    // The port comes first, so that a failure leaves no round behind.
    shared.lock().check_connection();
    let _server = Server::start(shared, Ok(bind), Opener::Script);
    let url = loop {
        if let Some(url) = own_url(shared.lock().network())? {
            break url;
        }
        changes.recv().map_err(|error| msg!("device-server-failed", cause = error.to_string()))?;
    };
    let code = {
        let mut session = shared.lock();
        session.set_seed(seed.unwrap_or_else(rand::random));
        host_round(&mut session, class, plan)?;
        session.end_connection_check();
        session.folder().flush()?;
        session.lesson_code()
    };
    let line = format!(r#"{{"url": {}, "code": {}}}"#, json!(url), json!(code));
    writeln!(io::stdout(), "{line}").map_err(|error| cause(&error))?;

    let mut told = Vec::new();
    loop {
        tell_problems(&shared.lock(), &mut told, call.lang);
        changes.recv().map_err(|error| msg!("device-server-failed", cause = error.to_string()))?;
        // Most changes are moves, of which there is nothing to tell.
        std::thread::sleep(std::time::Duration::from_millis(500));
    }
}

/// None until the server listens.
fn own_url(network: &Network) -> Result<Option<String>, Message> {
    match network {
        Network::Closed => Ok(None),
        Network::Failed(problem) => Err(problem.clone()),
        Network::Listening(listening) => {
            let own = listening.addresses.iter().find(|address| address.kind != AddressKind::Public);
            Ok(Some(own.map_or_else(|| format!("http://127.0.0.1:{}", listening.port), |own| own.url.clone())))
        }
    }
}

/// Goes on with the class's round if one was left under way, and else draws one. Then its clock runs.
fn host_round(session: &mut Session, class: Id, plan: Plan) -> Result<(), Message> {
    let at = match session.round_under_way(class) {
        Some(at) => at,
        None => session.draw_round(class, plan)?,
    };
    session.open_lesson(at.lesson, Opener::Script);
    let tables = session.round(at).map(|round| round.tables).unwrap_or_default();
    session.timer_act(at.timer(), TimerAct::Start);
    // With no teacher to type a result, no table is on paper.
    session.move_tables(at, &tables.iter().map(|table| table.id).collect::<Vec<_>>(), Venue::Devices);
    Ok(())
}

/// One line on standard error for each new problem, such as a save that is failing.
fn tell_problems(session: &Session, told: &mut Vec<Message>, lang: Lang) {
    let problems: Vec<Message> = session.problems().iter().cloned().chain(session.folder().failure()).collect();
    for problem in problems.iter().filter(|problem| !told.contains(problem)) {
        complain(problem, lang);
    }
    *told = problems;
}
