//! The log that a crash leaves.

use std::{
    backtrace::Backtrace,
    fs::File,
    io::Write,
    panic::{self, Location},
    path::{Path, PathBuf},
};

use super::awake;

/// From now on a panic is written to a log in `folder` instead of to standard error. Gives the log's path.
pub(super) fn keep_log(folder: &Path) -> PathBuf {
    let log = folder.join("crash.log");
    let path = log.clone();
    panic::set_hook(Box::new(move |panic| {
        if std::thread::current().name() != Some(awake::THREAD) {
            let entry = entry(panic.location(), panic.payload());
            let _ =
                File::options().create(true).append(true).open(&path).and_then(|mut file| writeln!(file, "{entry}"));
        }
    }));
    log
}

fn entry(place: Option<&Location<'_>>, payload: &dyn std::any::Any) -> String {
    // A message that was put together at run time might quote a pupil's name, so only fixed ones are kept.
    let message = payload.downcast_ref::<&'static str>().unwrap_or(&"(message left out)");
    let place = place.map(Location::to_string).unwrap_or_default();
    let (time, version, system) = (chrono::Local::now().to_rfc3339(), env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    format!("{time} Tauler {version} on {system}\n{place}: {message}\n{}", Backtrace::force_capture())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_says_where_but_quotes_no_name() {
        let text = entry(Some(Location::caller()), &format!("byte 3 is inside `{}`", "Núria Puig"));
        assert!(text.contains("crash.rs") && !text.contains("Puig"));
    }
}
