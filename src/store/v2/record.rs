//! The deal, the acts and the result of one game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fields::{each, is_default};
use crate::game::{
    self,
    squares::{self, ActionId},
};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) revision: u32,
    pub(crate) seats: usize,
    #[serde(default)]
    pub(crate) deal: Deal,
    pub(crate) acts: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) skipped_steps: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) open_turn: OpenTurn,
    pub(crate) hints: Vec<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) helped_from: BTreeMap<usize, usize>,
    pub(crate) summary: Option<Summary>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sightings: Vec<String>,
}

impl From<game::Record> for Record {
    fn from(record: game::Record) -> Self {
        let game::Record {
            revision,
            seats,
            deal,
            acts,
            skipped_steps,
            open_turn,
            hints,
            helped_from,
            summary,
            sightings,
        } = record;
        let (deal, open_turn, summary) = (deal.into(), open_turn.into(), summary.map(Into::into));
        Self { revision, seats, deal, acts, skipped_steps, open_turn, hints, helped_from, summary, sightings }
    }
}

impl From<Record> for game::Record {
    fn from(record: Record) -> Self {
        let Record { revision, seats, deal, acts, skipped_steps, open_turn, hints, helped_from, summary, sightings } =
            record;
        let (deal, open_turn, summary) = (deal.into(), open_turn.into(), summary.map(Into::into));
        Self { revision, seats, deal, acts, skipped_steps, open_turn, hints, helped_from, summary, sightings }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Deal {
    pub(crate) actions: Vec<ActionId>,
    pub(crate) objectives: Vec<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) drawn: Vec<squares::Step>,
}

impl From<squares::Deal> for Deal {
    fn from(deal: squares::Deal) -> Self {
        let squares::Deal { actions, objectives, drawn } = deal;
        Self { actions, objectives, drawn }
    }
}

impl From<Deal> for squares::Deal {
    fn from(deal: Deal) -> Self {
        let Deal { actions, objectives, drawn } = deal;
        Self { actions, objectives, drawn }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OpenTurn {
    laid: Option<Laid>,
    declined: Vec<Declined>,
}

impl From<game::OpenTurn> for OpenTurn {
    fn from(game::OpenTurn { laid, declined }: game::OpenTurn) -> Self {
        Self { laid: laid.map(Into::into), declined: each(declined) }
    }
}

impl From<OpenTurn> for game::OpenTurn {
    fn from(OpenTurn { laid, declined }: OpenTurn) -> Self {
        Self { laid: laid.map(Into::into), declined: each(declined) }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Laid {
    Objective,
    Challenge,
}

impl From<game::Laid> for Laid {
    fn from(laid: game::Laid) -> Self {
        match laid {
            game::Laid::Objective => Self::Objective,
            game::Laid::Challenge => Self::Challenge,
        }
    }
}

impl From<Laid> for game::Laid {
    fn from(laid: Laid) -> Self {
        match laid {
            Laid::Objective => Self::Objective,
            Laid::Challenge => Self::Challenge,
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Declined {
    Stroke,
    Claim,
    Card,
    Objective,
}

impl From<game::Declined> for Declined {
    fn from(declined: game::Declined) -> Self {
        match declined {
            game::Declined::Stroke => Self::Stroke,
            game::Declined::Claim => Self::Claim,
            game::Declined::Card => Self::Card,
            game::Declined::Objective => Self::Objective,
        }
    }
}

impl From<Declined> for game::Declined {
    fn from(declined: Declined) -> Self {
        match declined {
            Declined::Stroke => Self::Stroke,
            Declined::Claim => Self::Claim,
            Declined::Card => Self::Card,
            Declined::Objective => Self::Objective,
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) scores: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) finds: Vec<Finds>,
}

impl From<game::Summary> for Summary {
    fn from(summary: game::Summary) -> Self {
        let game::Summary { scores, finds } = summary;
        Self { scores, finds: each(finds) }
    }
}

impl From<Summary> for game::Summary {
    fn from(summary: Summary) -> Self {
        let Summary { scores, finds } = summary;
        Self { scores, finds: each(finds) }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Finds {
    pub(crate) upright: Vec<u32>,
    pub(crate) tilted: Vec<u32>,
    pub(crate) objectives: u32,
    pub(crate) wrong_claims: u32,
}

impl From<game::Finds> for Finds {
    fn from(finds: game::Finds) -> Self {
        let game::Finds { upright, tilted, objectives, wrong_claims } = finds;
        Self { upright, tilted, objectives, wrong_claims }
    }
}

impl From<Finds> for game::Finds {
    fn from(finds: Finds) -> Self {
        let Finds { upright, tilted, objectives, wrong_claims } = finds;
        Self { upright, tilted, objectives, wrong_claims }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        base::{Lang, Localized, seeded},
        game::{
            Play,
            squares::tests::{random_act, random_spec},
        },
        store::v2::Spec,
    };

    #[test]
    fn a_game_with_a_head_start_and_own_cards_is_stored_whole() {
        for seed in 0..8 {
            let random = &mut seeded(seed);
            let mut spec = random_spec(random);
            spec.rules.head_start = true;
            let deck = std::sync::Arc::make_mut(&mut spec.deck);
            (deck.own_actions[1].answer, deck.own_actions[1].hide_drawing) = (Localized::only(Lang::Ca, "56"), true);
            deck.objectives[0].hide_drawing = true;
            let spec = game::Spec::Squares(spec);
            let mut record = game::Record::new(&spec, 2, true, random);
            let mut play = record.start(&spec).unwrap();
            while let Play::Squares(game) = &play
                && game.position().ending.is_none()
            {
                let act = game::Act::Squares(random_act(game.position(), random));
                record.play(&spec, &mut play, act, random).unwrap();
            }
            let json = serde_json::to_string(&(Spec::from(spec.clone()), Record::from(record.clone()))).unwrap();
            let (stored_spec, stored): (Spec, Record) = serde_json::from_str(&json).unwrap();
            let stored = game::Record::from(stored);
            assert_eq!((&game::Spec::from(stored_spec), &stored), (&spec, &record));
            assert_eq!(stored.replay(&spec), Ok(play));
        }
    }
}
