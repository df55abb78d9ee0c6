//! Dealing the tables that play on devices. Objectives are handed out while the class waits for the clock, so that
//! reading them costs no time. Such a deal stays out of the lesson, whose round can still be drawn again.

use std::sync::Arc;

use super::live::EarlyDeal;
use crate::{
    classroom::{GameRef, Round, RoundRef, Table, TimerState},
    game::{Record, Seat, Spec},
    i18n::{Message, msg, table_refusal},
    session::{Session, open_table::OpenTable},
    store::Venue,
    table::{self, Actor, Command, Player, Refusal, View},
};

pub(super) fn has_objectives(round: &Round) -> bool {
    match &round.plan.spec {
        Spec::Quixo(_) => false,
        Spec::Squares(spec) => !spec.deck.objectives.is_empty(),
    }
}

impl Session {
    pub(super) fn deal_device_tables(&mut self, at: RoundRef, round: &Round) {
        let mut early = std::mem::take(&mut self.devices.early_deals);
        for table in &round.tables {
            let game = at.game(table.id);
            let dealt = early.remove(&game).filter(|dealt| dealt.sides == table.sides);
            let opened = match table.game {
                _ if self.tables.contains_key(&game) => continue,
                Some(_) => self.open_table(game),
                None if self.venue(at, table) != Venue::Devices => continue,
                None if round.timer.is_under_way() => self.start_game(at, table, dealt),
                None if round.timer.state() == TimerState::Ready && has_objectives(round) => {
                    self.deal_early(game, round, table, dealt)
                }
                None => continue,
            };
            if let Err(problem) = opened {
                self.report(problem);
            }
        }
    }

    fn deal_early(
        &mut self,
        game: GameRef,
        round: &Round,
        table: &Table,
        dealt: Option<EarlyDeal>,
    ) -> Result<(), Message> {
        let dealt = match dealt {
            Some(dealt) => dealt,
            // The teacher may still mend its seats, and is told when the clock starts.
            None if round.check_start(table).is_err() => return Ok(()),
            None => {
                let players = table.sides.iter().map(|side| Player { computer: side.computer, ..Player::default() });
                let record = Record::new(&round.plan.spec, table.sides.len(), !table.has_computer(), &mut self.random);
                let open = table::Table::new(round.plan.spec.clone(), players.collect(), record, round.plan.hints);
                EarlyDeal {
                    sides: table.sides.clone(),
                    open: OpenTable::new(open.map_err(|_| msg!("game-unreadable"))?),
                }
            }
        };
        self.devices.early_deals.insert(game, dealt);
        Ok(())
    }

    /// With the cards that were dealt early, if any were. Whoever has looked at theirs is not asked again.
    fn start_game(&mut self, at: RoundRef, table: &Table, dealt: Option<EarlyDeal>) -> Result<(), Message> {
        let Some(EarlyDeal { open, .. }) = dealt else { return self.deal_table(at, table.id).map(drop) };
        self.save_record(at.game(table.id), open.table.record().clone());
        let (game, before) = (self.deal_table(at, table.id)?, open.view(None));
        let are_new = before.paper().into_iter().flat_map(|paper| &paper.is_objective_new);
        for (seat, _) in are_new.enumerate().filter(|&(seat, &is_new)| open.table.is_person(seat) && !is_new) {
            self.see_objective(game, seat).map_err(table_refusal)?;
        }
        Ok(())
    }

    /// Of a table's game, or else of its early deal.
    pub(super) fn dealt_view(&self, at: GameRef, viewer: Option<Seat>) -> Option<Arc<View>> {
        self.view(at, viewer).or_else(|| Some(self.devices.early_deals.get(&at)?.open.view(viewer)))
    }

    pub(super) fn see_objective(&mut self, at: GameRef, seat: Seat) -> Result<(), Refusal> {
        if let Some(view) = self.view(at, None) {
            return self.command(at, Actor::Seat(seat), view.step, Command::SeeObjective).map(drop);
        }
        let open = &mut self.devices.early_deals.get_mut(&at).ok_or(Refusal::Over)?.open;
        open.table.submit(Actor::Seat(seat), open.table.step(), Command::SeeObjective, &mut self.random)?;
        open.forget_views();
        Ok(())
    }
}
