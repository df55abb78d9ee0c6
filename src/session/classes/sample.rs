//! A class to try things on, and lessons that the computer plays for it.

use super::RoundRef;
use crate::{
    base::{Id, Lang},
    bot,
    classroom::{Class, Plan, Pupil, Round, TimerAct},
    game::{Spec, SquaresSpec},
    i18n::t,
    session::Session,
};

/// All invented.
const NAMES: &str = "Aina Bosch,Àlex Ferrer,Amina Tahiri,Arnau Soler,Berta Camps,Biel Navarro,Carla Ibáñez,Dani Muñoz,\
                     Elena Popescu,Èric Vidal,Fatou Diallo,Gal·la Roca,Hugo Serrano,Iris Molina,Jan Pujol,Júlia Romero,\
                     Laia Puig,Leo Castro,Lucía Ortega,Marc Font,Mei Lin,Nil Costa,Noa Herrera,Omar Benali,Ona Vila,\
                     Pau Martí,Sofía Rojas,Víctor Sala";

pub(crate) fn sample_class(lang: Lang) -> Class {
    Class { pupils: NAMES.split(',').map(Pupil::new).collect(), ..Class::new(&t!(lang, "sample-class")) }
}

impl Session {
    /// Draws a round of Squares, has the computer play every table, and saves it.
    pub(crate) fn play_sample_round(&mut self, class: Id, spec: &SquaresSpec) -> Option<Round> {
        let RoundRef { lesson, round } = self.draw_round(class, Plan::new(Spec::Squares(spec.clone())))?;
        let played = self.lessons.edit(lesson, |lesson| {
            let round = lesson.round_mut(round)?;
            for table in &mut round.tables {
                table.game = Some(bot::play_out(spec, table.sides.len(), &mut self.random));
            }
            round.timer.apply(TimerAct::EndNow, self.now);
            Some(round.clone())
        });
        played.flatten()
    }
}
