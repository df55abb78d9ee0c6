//! One Squares puzzle after another: for a level's stars, or for a sticker.

use egui::{Rect, Ui, vec2};

use crate::{
    bot::squares::puzzle::Puzzle,
    classroom::Feat,
    figure::{Type, palette},
    game::squares::PuzzleLevel,
    i18n::{msg, puzzles, t},
    ui::{
        Cx, Screen,
        common::stage::{self, Mood, Stage},
        learn::{
            check::TESTS_HEIGHT,
            solving::{Help, Solving},
            stars::{self, Stars},
            sticker,
        },
        paint,
        screen::Opened,
        theme::{HEADING, M, S},
        widgets::{self, Button, Icon},
    },
};

/// One miss may be a slip of the finger.
const MISSES_FORGIVEN: u32 = 1;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui::learn) enum Aim {
    Level(PuzzleLevel),
    /// By its area.
    Sticker(u32),
}

struct Puzzles {
    aim: Aim,
    solving: Solving,
    stars: Stars,
    /// The area of the sticker that this puzzle has earned, and when, on egui's clock.
    sticker: Option<(u32, f64)>,
}

pub(in crate::ui::learn) fn screen(cx: &mut Cx, aim: Aim) -> Opened {
    Ok(Box::new(Puzzles::new(cx, aim).ok_or(msg!("sticker-unknown"))?))
}

impl Puzzles {
    fn new(cx: &mut Cx, aim: Aim) -> Option<Self> {
        let seed = cx.session.draw_seed();
        let puzzle = match aim {
            Aim::Level(level) => Puzzle::generate(level, seed),
            Aim::Sticker(area) => Puzzle::of_area(area, seed)?,
        };
        Some(Self { aim, solving: Solving::new(puzzle), stars: Stars::default(), sticker: None })
    }

    /// Some grades have few puzzles, so it tries not to ask the same one twice running.
    fn go_on(&mut self, cx: &mut Cx, aim: Aim) {
        let drawn = (0..8).filter_map(|_| Self::new(cx, aim)).find(|next| next.solving.puzzle != self.solving.puzzle);
        match drawn {
            Some(next) => *self = next,
            None => self.solving.retry(),
        }
    }

    fn earns_star(&self) -> bool {
        self.solving.help == Help::None && self.solving.misses <= MISSES_FORGIVEN
    }

    fn reward(&mut self, ui: &Ui, cx: &mut Cx) {
        let won = self.solving.won().unwrap_or_default();
        if won.is_empty() || self.solving.help == Help::Answer {
            return;
        }
        for area in won.iter().map(|&square| self.solving.puzzle.grid().square(square).area) {
            if cx.session.stick(area) {
                self.sticker = Some((area, ui.input(|input| input.time)));
            }
        }
        if let (Aim::Level(level), true) = (self.aim, self.earns_star()) {
            cx.session.award_another(Feat::SquaresPuzzle(level));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx, stage: &mut Stage) {
        let (lang, album) = (cx.lang, cx.session.album());
        let Some(is_solved) = self.solving.won().map(|won| !won.is_empty()) else {
            let help = if self.solving.help == Help::None { t!(lang, "hint-ask") } else { t!(lang, "riddle-show") };
            let is_open = self.solving.is_open();
            let help = Button::plain(help).icon(Icon::Bulb).enabled(is_open && self.solving.help != Help::Answer);
            let skip = Button::plain(t!(lang, "riddle-skip")).icon(Icon::Shuffle).enabled(is_open);
            match stage.buttons(ui, [help, skip]) {
                [true, _] => self.solving.ask_help(),
                [_, true] => self.go_on(cx, self.aim),
                _ => {}
            }
            return;
        };
        if !is_solved {
            if stage.main_button(ui, Button::primary(t!(lang, "learn-retry")).icon(Icon::Undo)) {
                self.solving.retry();
            }
            return;
        }
        let is_full = |level| album.stars_of(Feat::SquaresPuzzle(level)) == Feat::STARS;
        let (words, next) = match self.aim {
            Aim::Sticker(area) if album.stickers.contains(&area) => (t!(lang, "album-back"), None),
            Aim::Level(level) if is_full(level) => {
                let mut later = PuzzleLevel::all().skip_while(|&each| each != level).chain(PuzzleLevel::all());
                match later.find(|&each| !is_full(each)) {
                    Some(next) => (t!(lang, "riddle-next-level"), Some(Aim::Level(next))),
                    None => (t!(lang, "puzzle-another"), Some(self.aim)),
                }
            }
            _ => (t!(lang, "puzzle-another"), Some(self.aim)),
        };
        if stage.main_button(ui, Button::primary(words).icon(Icon::Next)) {
            match next {
                Some(aim) => self.go_on(cx, aim),
                None => cx.back(),
            }
        }
    }

    /// The sticker that has just been earned, or else what earns a star.
    fn prize(&self, ui: &Ui, cx: &Cx, rect: Rect) {
        let lang = cx.lang;
        if let Some((area, since)) = self.sticker {
            stage::plate(ui, rect, palette::GOLD_SOFT, palette::GOLD);
            let inside = rect.shrink(S + 2.0);
            let (left, right) = inside.split_left_right_at_x(inside.min.x + inside.height().min(inside.width() * 0.52));
            paint::turned(ui.painter(), &sticker::figure(lang, area, true), left, cx.progress(ui, since, 0.4));
            let words = t!(lang, "sticker-new");
            paint::caption(ui.painter(), right.shrink(S), &words, Type::bold(HEADING + 3.0).centred());
            widgets::announce(ui, "sticker", rect, &words);
            return;
        }
        let is_checking = !self.solving.is_open() && self.solving.won().is_none();
        let (Aim::Level(level), false) = (self.aim, is_checking) else { return };
        let words = match cx.session.album().stars_of(Feat::SquaresPuzzle(level)) {
            Feat::STARS => t!(lang, "riddle-level-done"),
            _ if !self.earns_star() => t!(lang, "riddle-no-star"),
            _ if self.solving.won().is_some_and(|won| !won.is_empty()) => t!(lang, "riddle-star"),
            _ if self.solving.misses > 0 => {
                t!(lang, "riddle-last-try")
            }
            _ => t!(lang, "riddle-star-rule"),
        };
        let rect = rect.shrink2(vec2(M, 0.0)).with_max_y(rect.max.y.min(rect.min.y + 72.0));
        paint::caption(ui.painter(), rect, &words, Type::bold(HEADING - 2.0).coloured(palette::MUTED).centred());
        widgets::describe(ui, "prize", rect, &words);
    }
}

impl Screen for Puzzles {
    fn title(&self, cx: &Cx) -> String {
        t!(cx.lang, "riddle-title")
    }

    fn is_for_class(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (lang, mut stage) = (cx.lang, Stage::new(ui));
        if self.solving.show(ui, cx, stage.board) {
            self.reward(ui, cx);
        }
        self.buttons(ui, cx, &mut stage);
        if let Aim::Level(level) = self.aim {
            let earned = cx.session.album().stars_of(Feat::SquaresPuzzle(level));
            self.stars.show(ui, cx, stage.top(stars::HEIGHT), &t!(lang, "riddle-level", grade = level.grade()), earned);
        }
        let (mood, title, text) = self.solving.remark().unwrap_or_else(|| {
            let (title, text) = puzzles::task(&self.solving.puzzle);
            (Mood::Task, title, text)
        });
        let words = stage.top((stage.column.height() * 0.44).min(240.0));
        stage::speech(ui, "task", words, mood, &title.text(lang), &text.text(lang));
        if let Some(check) = self.solving.check() {
            check.tests(ui, lang, stage.top(TESTS_HEIGHT));
        }
        self.prize(ui, cx, stage.column.with_max_y(stage.column.max.y.min(stage.column.min.y + 200.0)));
    }
}
