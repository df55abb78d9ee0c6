//! What is read from a class's lessons and checks, and from finished games.

use std::sync::Arc;

use crate::{
    base::Lang,
    classroom::{
        Class, GameRef, NameOrder, Pupil, Span,
        skills::{ClassSkills, Term},
    },
    documents::{
        export::{By, Export, FinishedGame, Format, GamesExport},
        print::{FamilySheet, Printable},
    },
    session::{Session, local_time},
};

impl Session {
    /// The skills as they stood at the end of the span.
    pub(crate) fn skills(&self, class: &Class, span: Span) -> ClassSkills {
        let span = span.with_year_so_far();
        ClassSkills::of(class, &self.lessons_of(class.id, span), span)
    }

    /// The term of the span's sheets for families. Rounds count, so that paper shows the games that the screen does.
    pub(crate) fn family_term(&self, class: &Class, span: Span) -> Term {
        span.term(&class.markbook, self.terms_in_use(class), self.today())
    }

    pub(crate) fn family_sheets(&self, class: &Class, term: Term, pupils: &[&Pupil]) -> Printable {
        let skills = self.skills(class, Span::of_term(&class.markbook, term));
        Printable::Family(pupils.iter().map(|pupil| FamilySheet::of(class, pupil, term, &skills)).collect())
    }

    /// By pupil and by given name, until the caller says otherwise.
    pub(crate) fn export(&self, class: Arc<Class>, span: Span, format: Format, lang: Lang) -> Export {
        Export {
            lessons: self.lessons_of(class.id, span),
            skills: self.skills(&class, span),
            term: span.term(&class.markbook, class.markbook.terms_in_use(), self.today()),
            class,
            format,
            by: By::Pupil,
            key: None,
            order: NameOrder::Given,
            lang,
        }
    }

    /// The scores of those of these games that have ended.
    pub(crate) fn games_export(&self, games: &[GameRef], format: Format, lang: Lang) -> GamesExport {
        let mut games: Vec<FinishedGame> = games.iter().filter_map(|&at| self.finished_game(at)).collect();
        games.sort_by_key(|game| (game.date, game.started));
        GamesExport { games, format, lang }
    }

    /// Every game outside a class.
    pub(crate) fn loose_game_refs(&self) -> Vec<GameRef> {
        self.loose_games().iter().map(|game| GameRef::Loose(game.id)).collect()
    }

    fn finished_game(&self, at: GameRef) -> Option<FinishedGame> {
        let (players, record) = self.stored_game(at)?;
        let (date, started) = match at {
            GameRef::Loose(id) => {
                let started = local_time(self.loose_games.get(id)?.started).naive_local();
                (started.date(), Some(started))
            }
            GameRef::Table { lesson, .. } => (self.lesson(lesson)?.date, None),
        };
        Some(FinishedGame { date, started, spec: self.plan_of(at)?.spec, players, scores: record.summary?.scores })
    }
}
