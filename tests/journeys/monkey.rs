//! A seeded monkey at every screen. `TAULER_MONKEY=10000 cargo test monkey` makes the long run.

mod rule;

use std::collections::BTreeMap;

use egui::{Event, Key, Modifiers, Pos2, Role, accesskit::Action, pos2};
use egui_kittest::{
    Node,
    kittest::{NodeT, Queryable},
};
use rand::{RngExt, seq::IndexedRandom};

use self::rule::Ledger;
use super::Journey;
use crate::{
    base::{Lang, Random, seeded},
    classroom::{GameRef, TimerAct, tests::*},
    game::{Act, GameKind},
    i18n::msg,
    session::classes::sample_class,
};

const KEYS: [Key; 13] = [
    Key::Tab,
    Key::Enter,
    Key::Space,
    Key::Escape,
    Key::Backspace,
    Key::Delete,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Num1,
    Key::X,
    Key::Z,
];
/// With the text that each types.
const HELD: [(Modifiers, Key, &str); 7] = [
    (Modifiers::NONE, Key::Enter, ""),
    (Modifiers::NONE, Key::Space, " "),
    (Modifiers::NONE, Key::Backspace, ""),
    (Modifiers::NONE, Key::Num1, "1"),
    (Modifiers::NONE, Key::O, "o"),
    (Modifiers::COMMAND, Key::Z, ""),
    (Modifiers::COMMAND, Key::Y, ""),
];
const TYPED: [&str; 7] = ["9", "e", "x", "2", "12", " ", "0"];
const TEXTS: [&str; 9] = ["1", "0", "x", "99999999999", "-3", "Gal·la", "=1+1", " ", "Puig, Aïna\nЮрий\tPol\n\"\n"];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

struct Monkey {
    journey: Journey,
    random: Random,
    /// How often each control has been clicked, so that new ones come first.
    clicked: BTreeMap<String, u32>,
    /// How many acts changed or removed a result.
    changes: u32,
}

impl Monkey {
    fn anywhere(&mut self) -> Pos2 {
        let size = self.journey.harness.ctx.content_rect().size();
        pos2(self.random.random_range(0.0..size.x), self.random.random_range(0.0..size.y))
    }

    /// The least tried of a few controls.
    fn some_control(&mut self) -> Pos2 {
        // The rest are parts of egui's own, such as scroll bars and the backdrop of a dialog.
        let is_ours = |role| {
            !matches!(
                role,
                Role::Label
                    | Role::ScrollBar
                    | Role::Unknown
                    | Role::GenericContainer
                    | Role::Dialog
                    | Role::Window
                    | Role::Menu
            )
        };
        let nodes = self
            .journey
            .harness
            .query_all_by(|node| is_ours(node.role()) && node.data().supports_action(Action::Click));
        let named = |node: Node<'_>| {
            let name = node.accesskit_node().label().filter(|name| !name.is_empty());
            (name.unwrap_or_else(|| panic!("a control has no name: {node:?}")), node.rect().center())
        };
        let controls: Vec<_> = nodes.map(named).collect();
        match controls.sample(&mut self.random, 3).min_by_key(|(name, _)| self.clicked.get(name)) {
            Some((name, place)) => {
                *self.clicked.entry(name.clone()).or_default() += 1;
                *place
            }
            None => self.anywhere(),
        }
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let harness = &self.journey.harness;
        harness.hover_at(from);
        harness.drag_at(from);
        harness.hover_at(to);
        harness.drop_at(to);
    }

    fn act(&mut self) {
        self.journey.lang = self.journey.session().lang();
        // Left to itself it would write files all over the real home folder.
        if self.journey.sees(msg!("file-save-title")) {
            let path = self.journey.path(&format!("saved {}", self.random.random::<u32>()));
            self.journey.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
            self.journey.harness.event(Event::Paste(path.display().to_string()));
            self.journey.settle();
            if self.journey.sees(path.to_str().unwrap()) {
                self.journey.click(msg!("save"));
                // The dialog cannot be left while it is writing.
                let save = msg!("save").text(self.journey.lang);
                self.journey.until("the end of the save", |journey| {
                    let is_busy = |node: Node<'_>| node.accesskit_node().is_disabled();
                    !journey.sees(msg!("file-save-title")) || !journey.harness.query_all_by_label(&save).any(is_busy)
                });
            }
            return self.journey.press(Key::Escape);
        }
        let (first, second) = (self.some_control(), self.anywhere());
        let (before, random) = (Ledger::of(&mut self.journey), &mut self.random);
        match random.random_range(0..116) {
            100..106 => self.journey.double_click_at(first),
            106..111 => {
                let &(modifiers, key, text) = HELD.choose(random).unwrap();
                self.journey.hold(modifiers, key, text);
            }
            111.. => self.journey.harness.event(Event::Text((*TYPED.choose(random).unwrap()).to_owned())),
            0..62 => self.drag(first, first),
            62..66 => self.drag(second, second),
            66..74 => self.drag(first, second),
            74..88 => self.journey.harness.key_press(*KEYS.choose(random).unwrap()),
            88..94 => self.journey.harness.event(Event::Paste((*TEXTS.choose(random).unwrap()).to_owned())),
            94 => self.journey.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z),
            95 => self.journey.harness.key_press(Key::F9),
            96 => {
                _ = self
                    .journey
                    .harness
                    .set_size((*[[1024.0, 768.0], [1366.0, 700.0], [840.0, 580.0]].choose(random).unwrap()).into())
            }
            _ => self.journey.wait(*[2, 2, 90, 600].choose(random).unwrap()),
        }
        self.journey.harness.run_steps(2);
        self.changes += u32::from(before.check(&mut self.journey));
    }
}

#[test]
fn a_monkey_breaks_nothing_and_the_data_opens_whole() {
    let seed = setting("TAULER_MONKEY_SEED", 1);
    let mut monkey =
        Monkey { journey: Journey::start(Lang::Ca), random: seeded(seed), clicked: BTreeMap::new(), changes: 0 };
    monkey.journey.session().add_class(sample_class(Lang::Ca));
    let starts = [
        msg!("home-classes"),
        msg!("game-squares"),
        msg!("home-decks"),
        msg!("game-quixo"),
        msg!("home-learn"),
        msg!("home-classes"),
        msg!("home-print"),
        msg!("timer"),
        msg!("settings"),
    ];
    for start in starts.into_iter().cycle().take(setting("TAULER_MONKEY", 1100).div_ceil(125) as usize) {
        monkey.journey.click(start);
        (0..125).for_each(|_| monkey.act());

        let stored = |journey: &mut Journey| {
            let session = journey.session();
            let mut all: Vec<String> = session.sorted_classes().iter().map(|class| format!("{class:?}")).collect();
            all.extend(session.all_lessons().iter().map(|lesson| format!("{lesson:?}")));
            all.extend(session.loose_games().iter().map(|game| format!("{game:?}")));
            all.extend(session.all_decks().iter().map(|deck| format!("{deck:?}")));
            all.extend(session.saved_plans().iter().map(|plan| format!("{plan:?}")));
            all.sort();
            all
        };
        let before = stored(&mut monkey.journey);
        monkey.journey = monkey.journey.restart(0);
        assert_eq!(monkey.journey.session().problems(), []);
        assert_eq!(stored(&mut monkey.journey), before);
        let session = monkey.journey.session();
        for game in session.loose_games() {
            assert_eq!(session.play_of(GameRef::Loose(game.id)).summary(), game.record.summary);
        }
    }
    println!("{} different controls were clicked", monkey.clicked.len());
}

/// A round in which two tables have a typed result and, in Quixo, one has played its game and one is playing.
fn among_results(journey: &mut Journey, kind: GameKind) {
    let session = journey.session();
    let class = session.add_class(class_of(11));
    session.work_with(class);
    let (plan, games): (_, &[usize]) = match kind {
        GameKind::Quixo => (quixo_plan(), &[9, 2]),
        GameKind::Squares => (squares_plan(), &[]),
    };
    let at = session.draw_round(class, plan).unwrap();
    session.timer_act(at.timer(), TimerAct::Start);
    let tables = session.round(at).unwrap().tables;
    tables[..2].iter().for_each(|table| session.enter_scores(at, table.id, &[(0, Some(1)), (1, Some(0))]));
    for (table, &moves) in tables[2..].iter().zip(games) {
        let game = session.deal_table(at, table.id).unwrap();
        for played in ["e1-a1", "e5-a5"].iter().cycle().take(moves) {
            session.play(game, Act::Quixo(played.parse().unwrap())).unwrap();
        }
    }
    journey.settle();
    journey.click(msg!("timer-go-on"));
}

#[test]
fn a_monkey_among_results_changes_none_unannounced_or_for_good() {
    let seed = setting("TAULER_MONKEY_SEED", 1);
    let mut monkey =
        Monkey { journey: Journey::start(Lang::Ca), random: seeded(seed), clicked: BTreeMap::new(), changes: 0 };
    for visit in 0..setting("TAULER_MONKEY", 480).div_ceil(40) {
        monkey.journey = Journey::start(Lang::Ca);
        among_results(&mut monkey.journey, if visit % 3 == 0 { GameKind::Squares } else { GameKind::Quixo });
        // It starts among the results, at the seats or at a game.
        if visit % 4 > 1 {
            monkey.journey.click(msg!("round-tables"));
        }
        if visit % 4 == 3 {
            monkey.journey.click(msg!("table-action", action = msg!("table-on-screen"), table = 4));
        }
        (0..40).for_each(|_| monkey.act());
    }
    println!("{} acts changed or removed a result", monkey.changes);
    assert!(monkey.changes > 0, "the monkey never reached a result");
}
