use cardfray_engine::{Rng, Rules};

use super::CardCapture;
use crate::card_capture::ease::Dealt;

/// The maker never used these reshuffles. Neighbouring stages are too close for so few games to tell apart.
#[test]
fn every_stage_can_be_won_without_peeking_and_each_chapter_is_harder() {
    let (info, rng) = (CardCapture::INFO, &mut Rng::new(1));
    let mut wins = vec![0.0; info.run.len()];
    for (chapter, deal) in info.stages() {
        let number = deal.number();
        let dealt = Dealt::new(&chapter.setup(info).unwrap(), deal);
        assert!(dealt.par().is_some(), "{number:?}");
        let place = info.run.iter().position(|each| each.entry == chapter.entry);
        wins[place.unwrap()] += dealt.win_rates(12, rng).iter().sum::<f64>();
    }
    assert!(wins.is_sorted_by(|a, b| a > b), "{wins:?}");
}
