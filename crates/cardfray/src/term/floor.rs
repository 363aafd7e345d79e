//! Cards on a floor, as a map with its coordinates in millimetres.

use cardfray_engine::Spot;
use cardfray_engine::scene::Piece;

use super::card::is_idle;
use super::style::{accent, dim, good};

const LABEL_WIDTH: usize = 7;
const ROW_DEPTH: i32 = 84;
/// Millimetres to a column, finest first.
const SCALES: [i32; 4] = [20, 30, 40, 60];
/// How far beyond the outermost card that matters the map goes.
const MARGIN: i32 = 70;

/// A card that lies square is part of the set-up. Any other has been thrown, and one off the map is left out.
pub fn draw(cards: &[Piece], room: usize) -> Vec<String> {
    let (thrown, laid): (Vec<&Piece>, Vec<&Piece>) = cards
        .iter()
        .partition(|piece| piece.marks.contains(&"thrown"));
    let spots = |pieces: &[&Piece]| {
        pieces
            .iter()
            .filter_map(|piece| piece.at)
            .collect::<Vec<Spot>>()
    };
    let (laid_at, thrown_at) = (spots(&laid), spots(&thrown));
    let reach = laid_at
        .iter()
        .map(|at| i32::from(at.x).abs())
        .fold(0, i32::max)
        + MARGIN;
    let fits = |scale: &i32| (2 * reach / scale) as usize + LABEL_WIDTH < room;
    let scale = SCALES
        .into_iter()
        .find(fits)
        .unwrap_or(SCALES[SCALES.len() - 1]);
    let width = (2 * reach / scale + 2) as usize;
    let column = |at: &Spot| {
        usize::try_from((i32::from(at.x) + reach + scale / 2).div_euclid(scale))
            .ok()
            .filter(|&at| at < width)
    };
    let row = |at: &Spot| (i32::from(at.y) + ROW_DEPTH / 2).div_euclid(ROW_DEPTH);
    let (nearest, furthest) = (
        laid_at.iter().map(row).fold(0, i32::min),
        laid_at.iter().map(row).fold(0, i32::max),
    );

    let mut lines = Vec::new();
    for depth in (nearest - 1..=furthest + 1).rev() {
        let mut cells = vec![" ".to_owned(); width];
        let here = |at: &Spot| column(at).filter(|_| row(at) == depth);
        for (piece, centre) in laid
            .iter()
            .filter_map(|piece| Some((piece, here(&piece.at?)?)))
        {
            let half = usize::from(scale <= SCALES[1]);
            let cell = if is_idle(piece) {
                dim('·')
            } else {
                good('▆')
            };
            cells
                .iter_mut()
                .take(centre + half + 1)
                .skip(centre.saturating_sub(half))
                .for_each(|place| place.clone_from(&cell));
        }
        thrown_at
            .iter()
            .filter_map(here)
            .for_each(|centre| cells[centre] = accent('x'));
        let label = laid_at
            .iter()
            .find(|at| row(at) == depth)
            .map(|at| format!("y {}", at.y));
        if cells.iter().any(|cell| cell != " ") {
            lines.push(format!(
                "{}{}",
                dim(format!("{:LABEL_WIDTH$}", label.unwrap_or_default())),
                cells.concat()
            ));
        }
    }
    lines.push(dim(axis(
        laid_at
            .iter()
            .filter_map(|at| Some((column(at)?, at.x)))
            .collect(),
    )));
    lines
}

/// The x of each column of cards, as far as there is room.
fn axis(mut ticks: Vec<(usize, i16)>) -> String {
    ticks.sort_unstable();
    let mut axis = "x".to_owned();
    for (column, x) in ticks {
        let start = (LABEL_WIDTH + column).saturating_sub(x.to_string().len() / 2);
        if start > axis.len() {
            axis = format!("{axis:start$}{x}");
        }
    }
    axis
}
