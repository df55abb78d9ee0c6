//! A class to try things on, and lessons that the computer plays for it.

use crate::{
    base::{Id, Lang},
    bot,
    classroom::{Class, Plan, Pupil, Round, RoundRef, TimerAct},
    game::{Spec, SquaresSpec},
    i18n::{Message, msg, t},
    session::Session,
};

/// All invented, each with one given name.
const NAMES: &str = "Aina Bosch,Àlex Ferrer,Amina Tahiri,Arnau Soler,Berta Camps,Biel Navarro,Carla Ibáñez,Dani Muñoz,\
                     Elena Popescu,Èric Vidal,Fatou Diallo,Gal·la Roca,Hugo Serrano,Iris Molina,Jan Pujol,Júlia Romero,\
                     Laia Puig,Leo Castro,Lucía Ortega,Marc Font,Mei Lin,Nil Costa,Noa Herrera,Omar Benali,Ona Vila,\
                     Pau Martí,Sofía Rojas,Víctor Sala";

pub(crate) fn sample_class(lang: Lang) -> Class {
    let mut pupils: Vec<Pupil> = NAMES.split(',').map(Pupil::new).collect();
    pupils.iter_mut().for_each(|pupil| pupil.split_name(1));
    Class { pupils, ..Class::new(&t!(lang, "sample-class")) }
}

impl Session {
    /// The sample class, which is added the first time.
    pub(crate) fn sample_class(&mut self) -> Id {
        let sample = sample_class(self.lang());
        let known = self.sorted_classes().iter().find(|class| class.name == sample.name).map(|class| class.id);
        known.unwrap_or_else(|| self.add_class(sample))
    }

    /// Draws a round of Squares, has the computer play every table, and saves it.
    pub(crate) fn play_sample_round(&mut self, class: Id, spec: &SquaresSpec) -> Result<Round, Message> {
        let RoundRef { lesson, round } = self.draw_round(class, Plan::new(Spec::Squares(spec.clone())))?;
        let played = self.lessons.edit(lesson, |lesson| {
            let round = lesson.round_mut(round)?;
            for table in &mut round.tables {
                table.game = Some(bot::play_out(spec, table.sides.len(), &mut self.random));
            }
            // No teacher chose these rules, so the next round starts from the usual ones.
            round.plan.deck_edition = None;
            round.timer.apply(TimerAct::EndNow, self.now);
            Some(round.clone())
        });
        played.flatten().ok_or(msg!("game-unreadable"))
    }
}
