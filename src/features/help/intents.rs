use super::{
    Guide, Review, Reviewed, Transport,
    activity::{Activity, HelpShown},
    activity_of,
    coaching::{dismiss_coach, restore_coach, show_me, start_coach},
    plan::Watch,
    spoilers::is_spoiled_by_review,
    state::{activity_mut, begin_activity, can_help, count_help, end_activity, prepare_for_guide},
    transport::operate,
};
use crate::features::{prelude::*, questions};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpIntent {
    Start(Guide),
    /// Review the result with this id, or else the game that was just won. It asks first if that
    /// would be help with a board that is still to be solved.
    Review(Option<u64>),
    /// Review the result with this id without asking.
    ReviewAnyway(u64),
    WatchRival,
    /// Ask the solver again about the reviewed game.
    Measure,
    Transport(Transport),
    /// Show the reviewed game after this many moves.
    Seek(usize),
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(Box::new(match control.name {
        "guide" => HelpIntent::Start(control.choice()?),
        "review" => HelpIntent::Review(control.number()),
        "watch-rival" => HelpIntent::WatchRival,
        "control" => HelpIntent::Transport(control.choice()?),
        "seek" => HelpIntent::Seek(control.number()? as usize),
        _ => return None,
    }))
}

/// While there is something to play back, the game's keys work that.
pub fn transport_key(app: &App, action: Action) -> Option<HelpIntent> {
    activity_of(app).playback()?;
    Some(match action {
        Action::New | Action::Pause => HelpIntent::Transport(Transport::Play),
        Action::Undo => HelpIntent::Transport(Transport::Back),
        Action::Smaller => HelpIntent::Transport(Transport::Slower),
        Action::Larger => HelpIntent::Transport(Transport::Faster),
        _ if !app.screens.has_overlay => return None,
        Action::Left => HelpIntent::Transport(Transport::Back),
        Action::Right => HelpIntent::Transport(Transport::Forward),
        Action::Hint => HelpIntent::Transport(Transport::NextLoss),
        Action::Up | Action::Retry => HelpIntent::Seek(0),
        Action::Down => HelpIntent::Seek(usize::MAX),
        Action::ReadRow => return None,
    })
}

impl Intent for HelpIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        match *self {
            Self::Start(guide) => start_guide(app, guide),
            Self::Review(Some(id))
                if is_spoiled_by_review(app, id) && app.records.replay(id).is_some() =>
            {
                questions::ask(
                    app,
                    Phrase::ReviewQuestion.into(),
                    Phrase::Review,
                    Self::ReviewAnyway(id),
                );
            }
            Self::Review(id) => review_result(app, id),
            Self::ReviewAnyway(id) => {
                app.close_dialogs();
                review_result(app, Some(id));
            }
            Self::WatchRival => {
                if let Some(rival) = app.game().rival.clone() {
                    watch_challenge(app, &rival);
                }
            }
            Self::Measure => measure_review(app),
            Self::Transport(Transport::Close) if app.screens.has_overlay => app.close_overlay(),
            Self::Transport(Transport::Close) if activity_of(app).as_coach().is_some() => {
                dismiss_coach(app);
            }
            Self::Transport(button) => operate(app, button),
            Self::Seek(position) => {
                if app.screens.hides_board() {
                    app.screens.close_report();
                    app.cx.redraw(Redraw::Everything);
                }
                if let (Activity::Review(review), _, cx) = activity_mut(app) {
                    review.seek(position, cx);
                }
            }
        }
        app.later(restore_coach);
    }

    fn weight(&self) -> Weight {
        if let Self::Seek(_) = self { Weight::Frequent } else { Weight::Major }
    }

    fn wait(&self, app: &mut App) -> Option<Wait> {
        let (Self::Review(Some(id)) | Self::ReviewAnyway(id)) = *self else { return None };
        app.wait_for_replays(&[id])
    }
}

pub fn watch_challenge(app: &mut App, challenge: &Challenge) {
    open_review(app, Reviewed::of(challenge.attempt.clone(), &challenge.record(0)));
    operate(app, Transport::Play);
}

pub fn watch_pasted(app: &mut App, moves: Vec<Direction>) {
    prepare_for_guide(app, true);
    begin_activity(app, Activity::Watch(Watch::pasted(moves, app.cx.now.ms)));
    count_help(app, Some(HelpShown(app.words().say(Phrase::PlayingPasted).into())));
}

/// For a player who has made a move of their own.
pub fn stop_watching(app: &mut App) {
    if is_watching(app) {
        end_activity(app);
        app.later(restore_coach);
    }
}

pub fn is_watching(app: &App) -> bool {
    matches!(activity_of(app), Activity::Watch(_))
}

/// Back closes Watch, once nothing lies over the board.
pub fn intercept_back(app: &mut App, intent: &dyn Intent) -> bool {
    let is_uppermost =
        is_watching(app) && app.screens.dialog().is_none() && !app.screens.hides_board();
    let is_closing = is_uppermost && intent.get() == Some(&ScreenIntent::Back);
    if is_closing {
        stop_watching(app);
    }
    is_closing
}

pub fn open_review(app: &mut App, reviewed: Reviewed) {
    app.remove_notice(Phrase::NoReplay);
    app.remove_notice(Phrase::LoadFailed);
    app.pause_at(app.cx.now.ms);
    app.games.record_help(reviewed.attempt.setup(), &mut app.records, &mut app.cx.env);
    let review = Review::new(reviewed);
    let attempt = &review.game.attempt;
    let time_ms = review.replay.is_timed().then_some(review.game.time_ms());
    let figures = app.words().figures(time_ms, attempt.moves(), false);
    begin_activity(app, Activity::Review(review.into()));
    measure_review(app);
    app.cx.emit(Effect::BoardReplaced);
    app.cx.announce(Phrase::SayReviewOpen, &[&figures]);
    app.cx.emit(Effect::FocusBoard);
}

fn measure_review(app: &mut App) {
    if let (Activity::Review(review), _, cx) = activity_mut(app) {
        review.measure(cx);
    }
}

fn start_guide(app: &mut App, guide: Guide) {
    // The solver knows only whole boards.
    let is_partial = !app.attempt().setup().rules().target.is_whole();
    match guide {
        _ if !can_help(app) => {}
        Guide::Hint if activity_of(app).as_coach().is_some() => show_me(app),
        _ if guide == Guide::Coach || is_partial => start_coach(app),
        _ => {
            prepare_for_guide(app, guide != Guide::Hint);
            let (activity, game, cx) = activity_mut(app);
            let shown = activity.start(guide, game, cx);
            count_help(app, shown);
        }
    }
}

/// Reviews a stored result, or else the game that was just won, which needs no stored replay.
fn review_result(app: &mut App, id: Option<u64>) {
    let (game, records) = (app.game(), &app.records);
    let found = if game.attempt.is_solved() && id.is_none_or(|id| id == game.id) {
        Some(Reviewed::of(game.attempt.clone(), &game.record(app.cx.now)))
    } else {
        id.and_then(|id| Some(Reviewed::of(records.challenge(id)?.attempt, records.record(id)?)))
    };
    match found {
        Some(reviewed) => open_review(app, reviewed),
        None => app.notify(Phrase::NoReplay),
    }
}
