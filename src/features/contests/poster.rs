//! A contest as a picture: its QR code for a projector, or its podium.

use super::{
    ContestView, Contests,
    placing::Placing,
    state::{POSTER_DIALOG, Poster},
};
use crate::{
    board::{Rect, Rgb},
    features::{
        prelude::*,
        sharing::{
            self, Align, CardDialog, Colours, PAPER_WIDTH, Pen, Pose, TextLine, draw_code,
            draw_guide, draw_scenery,
        },
    },
};

const MARGIN: i32 = 48;
const CODE_SIDE: i32 = 880;
const FLOOR: i32 = 720;
const STEP_WIDTH: i32 = 360;
/// Each step's left edge, height and colour, for the first three ranks.
const STEPS: [(i32, i32, &str); 3] =
    [(460, 220, "--gold"), (84, 160, "--tile-home"), (836, 110, "--tile")];
const LISTED_RANKS: usize = 5;
const ROW_HEIGHT: i32 = 60;

const POSTER: CardDialog = CardDialog {
    id: POSTER_DIALOG,
    draw,
    url: |app| app.host.url(&ContestView::shown(app)?.link(app.get::<Contests>().poster)?),
    outlasts_reload: true,
};

/// A pen, the value of each CSS custom property, and what to write beside a name.
struct Painter<'a> {
    pen: &'a mut dyn Pen,
    colour: Colours<'a>,
    figure: &'a dyn Fn(&Placing) -> String,
}

pub fn open_poster(app: &mut App, poster: Poster) {
    app.get_mut::<Contests>().poster = poster;
    sharing::show_card(app, &POSTER);
}

fn draw(app: &App, colour: Colours, pen: &mut dyn Pen) {
    let Some(contest) = ContestView::shown(app) else { return };
    let (poster, words) = (app.get::<Contests>().poster, app.words());
    draw_scenery(pen, colour);
    let mut painter = Painter { pen, colour, figure: &|it| contest.figure(it, words) };
    let across = |top, size| Rect::new(MARGIN, top, PAPER_WIDTH - 2 * MARGIN, size);
    let (title, format) = (&contest.title(words), contest.contest().format(words));
    painter.write(title, across(36, 72), Align::Centre, "--accent");
    if poster == Poster::Invitation {
        // A camera can do nothing with a link that has no address.
        let Some(url) = contest.link(poster).and_then(|link| app.host.url(&link)) else {
            painter.write(&format, across(128, 48), Align::Centre, "--text");
            painter.write(
                words.say(Phrase::AskForInvitation),
                across(620, 48),
                Align::Centre,
                "--text",
            );
            return draw_guide(painter.pen, Pose::Pointing, (PAPER_WIDTH / 2 - 120, 380));
        };
        let caption = words.fill(Phrase::ScanToEnter, &[&format]);
        painter.write(&caption, across(128, 48), Align::Centre, "--text");
        let area = Rect::new((PAPER_WIDTH - CODE_SIDE) / 2, 200, CODE_SIDE, CODE_SIDE);
        painter.pen.fill(area.shrunk(-6), colour("--line"));
        return draw_code(painter.pen, &url, area);
    }
    let mut standings = contest.standings();
    standings.retain(|placing| !placing.is_left_out || placing.is_beyond_list);
    let is_official = contest.stored.has_official_standings();
    let caption = if is_official { Phrase::ContestCaption } else { Phrase::UnofficialCaption };
    let caption =
        words.fill(caption, &[&format, &(standings.len() + contest.unlisted(&standings))]);
    painter.write(&caption, across(128, 36), Align::Centre, "--text");
    let ranked: Vec<&Placing> = standings.iter().filter(|it| it.rank.is_some()).collect();
    draw_guide(painter.pen, Pose::Cheering, (PAPER_WIDTH / 2 - 120, 188));
    for (placing, step) in ranked.iter().zip(STEPS) {
        painter.draw_step(placing, step);
    }
    let rest: Vec<&Placing> = ranked.into_iter().skip(STEPS.len()).take(LISTED_RANKS).collect();
    painter.draw_list(&rest);
}

impl Painter<'_> {
    fn write(&mut self, text: &str, area: Rect, align: Align, property: &str) {
        self.pen.write(TextLine { text, area, align, colour: (self.colour)(property) });
    }

    fn draw_box(&mut self, area: Rect, colour: Rgb) {
        self.pen.fill(area.shrunk(-6), (self.colour)("--line"));
        self.pen.fill(area, colour);
    }

    fn draw_step(&mut self, placing: &Placing, (left, height, property): (i32, i32, &str)) {
        let (step, colour) =
            (Rect::new(left, FLOOR - height, STEP_WIDTH, height), (self.colour)(property));
        self.draw_box(step, colour);
        self.pen.fill(Rect { height: 8, ..step }, colour.light());
        self.pen.fill(step.inset(0, height - 12, 0, 0), colour.shade());
        let line = |down, size| Rect::new(left, step.y + down, STEP_WIDTH, size);
        self.write(&placing.distinct_name(), line(-116, 48), Align::Centre, "--text");
        self.write(&(self.figure)(placing), line(-56, 36), Align::Centre, "--text");
        let (rank, area) =
            (placing.rank.unwrap_or_default().to_string(), line(height / 2 - 42, 72));
        self.pen.write(TextLine { text: &rank, area, align: Align::Centre, colour: colour.ink() });
    }

    fn draw_list(&mut self, placings: &[&Placing]) {
        let list =
            Rect::new(84, FLOOR + 30, PAPER_WIDTH - 168, ROW_HEIGHT * placings.len() as i32 + 24);
        if !placings.is_empty() {
            self.draw_box(list, (self.colour)("--surface"));
        }
        for (index, placing) in (0..).zip(placings) {
            let row = Rect::new(list.x + 24, list.y + 16 + index * ROW_HEIGHT, list.width - 48, 48);
            let name = format!("{}  {}", placing.rank.unwrap_or_default(), placing.distinct_name());
            self.write(&name, row.inset(0, 0, 260, 0), Align::Left, "--text");
            self.write(&(self.figure)(placing), row, Align::Right, "--text");
        }
    }
}
