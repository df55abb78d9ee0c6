//! How a line is read, and the help.

use std::process::Command;

use crate::{cli, run};

fn help(line: &str) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_tauler-cli")).args(line.split_whitespace()).output().unwrap();
    assert!(output.status.success(), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_command_explains_itself_and_each_flag_in_every_language() {
    let overview = help("--help --lang en");
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed.filter_map(|line| line.trim().split("  ").next()).collect();
    assert!(commands.contains(&"quixo best") && commands.contains(&"print"), "{commands:?}");
    for command in commands {
        let [ca, es, en] = ["ca", "es", "en"].map(|lang| help(&format!("{command} --help --lang {lang}")));
        assert!(en.contains(&format!("Usage: tauler-cli {command} ")), "{en}");
        // A line ends with its explanation, unless a long flag stands alone on it.
        let explanations = en.lines().filter_map(|line| line.rsplit("  ").next());
        for english in explanations.filter(|text| text.contains(' ') && !text.starts_with('-')) {
            assert!(!ca.contains(english) && !es.contains(english), "{english}");
        }
    }
    let best = help("--lang es quixo best -h");
    assert!(best.contains("--level") && best.contains("El nivel del ordenador") && !best.contains("--grid"));
    assert_eq!(help("quixo best --size 9 --nonsense --lang es --help"), best);
    assert!(help("quixo best --version").starts_with("tauler-cli "));
}

#[test]
fn flags_stand_anywhere_and_in_either_form() {
    let plain = run("quixo replay --size 3 a1-c1 a3-c3");
    assert_eq!(plain.status, 0);
    for line in ["--lang=es quixo replay a1-c1 --size=3 a3-c3", "quixo --lang ca replay a1-c1 a3-c3 --size 3"] {
        assert_eq!(run(line).json, plain.json, "{line}");
    }
    assert_eq!(cli(&["squares", "replay", "--actions", "", "--objectives=", "a1-b1"]).status, 0);
}

#[test]
fn an_odd_move_is_refused_as_a_move_and_an_odd_flag_as_a_call() {
    for odd in ["-", "-x", "-1", "-a1-e1", "", "help"] {
        let outcome = cli(&["quixo", "replay", "a1-c1", odd, "--size", "3"]);
        assert_eq!((outcome.status, outcome.json["illegal"].as_u64()), (1, Some(2)), "{odd}");
    }
    let calls = [
        ("quixo replay a1-e1 --", "“--” is not expected"),
        ("quixo replay a1-e1 --siz 3", "“--siz” is not expected"),
        ("quixo replay --size 3 --size 3", "“--size” is not expected"),
        ("quixo replay --no-dots --no-dots", "“--no-dots” is not expected"),
        ("quixo replay --lang es", "“--lang” is not expected"),
        ("quixo replay --size", "--size needs a value"),
        ("quixo replay --size -3", "not “-3”"),
        ("quixo perft --depth 1 -x", "“-x” is not expected"),
        ("roster a.csv b.csv", "“b.csv” is not expected"),
        ("roster -a.csv", "-a.csv"),
        ("roster", "FILE is missing"),
        ("quixo", "“quixo” is not a command"),
        ("", "The command is missing"),
    ];
    for (line, cause) in calls {
        let outcome = run(&format!("--lang en {line}"));
        assert_eq!((outcome.status, outcome.stderr.lines().count()), (2, 1), "{line}");
        assert!(outcome.stderr.contains(cause), "{line}: {}", outcome.stderr);
    }
}
