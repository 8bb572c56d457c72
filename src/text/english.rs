use super::Phrase;

/// In the order of `Direction`.
pub const WAYS: [&str; 4] = ["up", "down", "left", "right"];

#[allow(clippy::too_many_lines, clippy::match_same_arms, reason = "a table, one line a phrase")]
pub fn phrase(phrase: Phrase) -> &'static str {
    match phrase {
        Phrase::TitleStart => "Hua",
        Phrase::TitleEnd => "rong",
        Phrase::OtherLanguage => "中",
        Phrase::SwitchLanguage => "切换到中文",
        Phrase::Rule => "Tap tiles to slide them. Put the numbers in order.",
        Phrase::Time => "Time",
        Phrase::Moves => "Moves",
        Phrase::Speed => "Speed",
        Phrase::BestTime => "Best {0}",
        Phrase::New => "New",
        Phrase::Retry => "Retry",
        Phrase::Undo => "Undo",
        Phrase::Pause => "Pause",
        Phrase::Paused => "Paused",
        Phrase::Resume => "Resume",
        Phrase::More => "More",
        Phrase::MoreSizes => "More sizes and levels",
        Phrase::Close => "Close",
        Phrase::Done => "Done",

        Phrase::Solved => "Solved!",
        Phrase::NewBest => "★ New best",
        Phrase::FewestMoves => "★ Fewest moves",
        Phrase::RankOf => "Rank {0} of {1}",
        Phrase::BoardRankOf => "Rank {0} of {1} on this board",
        Phrase::TilesPerSecond => "{0} tiles/s",
        Phrase::PerSecond => "{0}/s",

        Phrase::NewGame => "New game",
        Phrase::Size => "Size",
        Phrase::Width => "Width",
        Phrase::Height => "Height",
        Phrase::SideRange => "Any width and height from 2 to 20",
        Phrase::Start => "Start",
        Phrase::Level => "Level",
        Phrase::Easy => "Easy",
        Phrase::Medium => "Medium",
        Phrase::Shuffle => "Shuffle",
        Phrase::Blind => "Blind",
        Phrase::BlindHint => "The numbers vanish at your first move.",
        Phrase::ThisBoard => "This board",

        Phrase::Nickname => "Nickname",
        Phrase::EditNickname => "Change your nickname",
        Phrase::AnotherNickname => "Another nickname",
        Phrase::NicknameHint => "Results keep the name they were played under.",
        Phrase::Save => "Save",
        Phrase::NicknameEmpty => "Type a nickname first.",
        Phrase::NicknameTooLong => "A nickname can have at most {0} characters.",
        Phrase::NicknameTooHeavy => {
            "A nickname can take at most {0} bytes. Use fewer emoji or accents."
        }

        Phrase::Details => "Details",
        Phrase::Ranking => "Ranking",
        Phrase::Rank => "Rank",
        Phrase::NameAndDate => "Name, date",
        Phrase::NoResults => "No results yet. Solve the board to take first place.",
        Phrase::Loading => "Reading your results...",
        Phrase::ShowMore => "Show more",
        Phrase::Delete => "Delete",
        Phrase::DeleteResult => "Delete {0} by {1}",
        Phrase::Restored => "Restored.",
        Phrase::Deleted => "Deleted.",
        Phrase::Restore => "Undo",
        Phrase::UndoDelete => "Undo the deletion",
        Phrase::Stats => "Stats",
        Phrase::Metric => "Measure",
        Phrase::NoStats => "Finish a game in this mode to see your progress here.",
        Phrase::Average => "Average",
        Phrase::Current => "Now",
        Phrase::Best => "Best",
        Phrase::Single => "Single",
        Phrase::AveragesHint => {
            "Ao5 averages five games in a row, less the best and the worst. DNF is a game you left unfinished."
        }
        Phrase::Progress => "Latest games: {0}",
        Phrase::Histogram => "How your results spread",
        Phrase::ChartRange => "From {0} to {1}",
        Phrase::History => "History",
        Phrase::Attempt => "Game",
        Phrase::Unranked => "unranked",

        Phrase::Hint => "Hint",
        Phrase::Watch => "Watch",
        Phrase::Coach => "Coach",
        Phrase::Thinking => "Looking for a way...",
        Phrase::HintMove => "Slide {0} {1}.",
        Phrase::Watching => "Watch the solver play.",
        Phrase::ToGo => "{0} to go.",
        Phrase::Assisted => "assisted",
        Phrase::AssistedNote => "With help, this game will not rank.",
        Phrase::WonWithHelp => "Solved with help: not ranked",
        Phrase::CoachRow => "Row {0}.",
        Phrase::CoachColumn => "Last two rows, column {0}.",
        Phrase::CoachCorner => "Last step.",
        Phrase::CoachPlace => "Bring {0} home: move the gap ahead of it, slide it in, and repeat.",
        Phrase::CoachPark => "{0} and {1} go in together: first park {0} in {1}'s place.",
        Phrase::CoachFree => "{1} is trapped by {0}: follow the arrows to get it out.",
        Phrase::CoachFetchBelow => "Leave {0} parked, and bring {1} just below it.",
        Phrase::CoachFetchBeside => "Leave {0} parked, and bring {1} just to its right.",
        Phrase::CoachTurn => "Now slide {0} home, and {1} follows it in.",
        Phrase::CoachFinish => "Turn the last three tiles round until they are home.",
        Phrase::LessonOffer => "New here? Take a lesson",
        Phrase::Learn => "Learn to solve it",
        Phrase::LearnHelp => {
            "One method solves every size. It is easy to remember, though not the shortest."
        }
        Phrase::FirstLesson => "First lesson, on 3×3",
        Phrase::CoachThisBoard => "Coach me on this board",
        Phrase::WatchThisBoard => "Watch it solved",

        Phrase::Review => "Review",
        Phrase::Play => "Play",
        Phrase::StepBack => "Step back",
        Phrase::StepForward => "Step forward",
        Phrase::NextLoss => "Next lost move",
        Phrase::PlaybackSpeed => "Speed: {0}×. Change it",
        Phrase::Scrubber => "Moves shown",
        Phrase::YourMoves => "You {0}",
        Phrase::Shortest => "Shortest {0}",
        Phrase::BestFound => "Best found {0}",
        Phrase::Measuring => "Measuring the way...",
        Phrase::GoodMove => "Next, {0} slid {1}: a best move.",
        Phrase::LostMove => "Sliding {0} {1} lost two moves.",
        // This and `SolverMove` follow another sentence.
        Phrase::BetterMove => " Better: {0} {1}.",
        Phrase::Gaining => "This stretch got closer to the goal.",
        Phrase::Losing => "This stretch lost ground.",
        Phrase::SolverMove => " The solver plays {0} {1}.",
        Phrase::ExactPlace => "Move {0} of {1}. {2} from the goal.",
        Phrase::EstimatedPlace => "Move {0} of {1}. About {2} from the goal.",
        Phrase::ExactLegend => {
            "The chart shows the distance to the goal. Each red move led away, and cost two moves."
        }
        Phrase::EstimatedLegend => {
            "The chart estimates the distance to the goal. Red stretches lost ground."
        }
        Phrase::RowTimes => "Time per row",
        Phrase::RowNumber => "Row {0}",
        Phrase::LastRows => "Last two rows",
        Phrase::Pauses => "Longest pauses",
        Phrase::AfterMove => "After move {0}",
        Phrase::TheirMoves => "Played {0}",

        Phrase::Daily => "Daily",
        Phrase::DailyTitle => "Huarong daily {0}",
        Phrase::DailyHint => "Everyone gets the same boards today. Your first attempt counts.",
        Phrase::Streak => "Streak: {0}",
        Phrase::NotPlayed => "No result yet",
        Phrase::GivenUp => "Not finished",
        Phrase::ShareResults => "Share my results",
        Phrase::Friends => "Friends",
        Phrase::FriendsCaption => "From challenge links",
        Phrase::Friend => "friend",
        Phrase::Race => "Race",
        Phrase::NoFriends => "Open a challenge link, and its result is listed here.",
        Phrase::Figures => "{0}, {1} moves",
        Phrase::AssistedFigures => "{0}, {1} moves, assisted",
        Phrase::RaceLead => "Beat this! Move to start.",
        Phrase::Racing => "You are racing",
        Phrase::RaceGap => "Them: {0} ({1} s apart)",
        Phrase::YouWon => "You beat {0}!",
        Phrase::TheyWon => "You lost to {0}",
        Phrase::Tie => "A tie with {0}",
        Phrase::NoContest => "No win: you had help",
        Phrase::TheirReplay => "Their replay",
        Phrase::SendBack => "Send back",

        Phrase::Share => "Share",
        Phrase::ShareBoard => "Share this board",
        Phrase::ChallengeFriend => "Challenge a friend",
        Phrase::From => "Your name",
        Phrase::CardAlt => "This game as a picture, with a QR code",
        Phrase::SavePicture => "Save picture",
        Phrase::CardHint => "Or press and hold it to save or send.",
        Phrase::TooLongToLink => {
            "This game is too long for a link, so the link holds only the board."
        }
        Phrase::Copy => "Copy",
        Phrase::CopyLink => "Copy link",
        Phrase::CopyBoard => "Copy board",
        Phrase::CopyMoves => "Copy moves",
        Phrase::Copied => "Copied!",
        Phrase::CopyHint => "This browser will not copy for the game. Select the text and copy it.",
        Phrase::BoardInvitation => "Can you solve this {0} Huarong board?",
        Phrase::ResultInvitation => "{0} solved this {1} Huarong board in {2}. Can you beat that?",
        Phrase::DailyInvitation => "{0} solved the {1} Huarong daily in {2}. Can you beat that?",
        Phrase::MoveCount => "{0} moves",
        Phrase::AssistedMoves => "{0} moves, assisted",
        Phrase::CanYouSolveIt => "Can you solve it?",
        Phrase::ScanToRace => "Scan to race me",
        Phrase::ScanToPlay => "Scan to play this board",
        Phrase::ScanForBoard => "The board as text",
        Phrase::Paste => "Paste",
        Phrase::PasteBoard => "Paste a board",
        Phrase::PasteHint => {
            "A link, a board such as 1 2 3/4 0 6/7 5 8, or moves such as R2UL to play on this board."
        }
        Phrase::PlayingPasted => "Playing the pasted moves.",
        Phrase::Embed => "Embed",
        Phrase::EmbedSize => "New boards",
        Phrase::Preview => "Preview",
        Phrase::FrameHint => "A frame works on most blogs.",
        Phrase::ElementHint => "A script blends in, and takes your colours.",
        Phrase::PlayHuarong => "Play Huarong, the sliding number puzzle",
        Phrase::FullGame => "Full game",
        Phrase::Backup => "Backup",
        Phrase::BackupHint => {
            "Your results live only in this browser. A backup keeps them safe, and moves them to another device."
        }
        Phrase::SaveBackup => "Save a backup",
        Phrase::ImportBackup => "Import a backup",
        Phrase::ImportHint => "Importing adds to what is here, and removes nothing.",
        Phrase::SaveSpreadsheet => "Results as CSV",
        Phrase::Imported => "{0} added, {1} already here.",
        Phrase::PartlyImported => {
            "{0} added, {1} already here. Storage is full, so {2} stay only in the file."
        }
        Phrase::NothingImported => "{0} Nothing was changed.",
        Phrase::BackupTooLarge => "A backup can be at most {0} MB.",
        Phrase::BackupUnreadable => "That file could not be read.",
        Phrase::BackupCutShort => "That file is not JSON, or was cut short.",
        Phrase::NotABackup => "That file is not a Huarong backup.",
        Phrase::BackupIsNewer => {
            "That backup needs a newer version of the game. Reload the page to update."
        }
        Phrase::BackupDamaged => "That backup is damaged at {0}.",

        Phrase::Help => "Help",
        Phrase::Goal => "The goal",
        Phrase::GoalHelp => "Put the numbers in order, row by row, with the gap last.",
        Phrase::HomeHelp => "A dot marks each tile that is home.",
        Phrase::Touch => "Touch and mouse",
        Phrase::TapHelp => "Tap a tile in line with the gap to slide it, and any between.",
        Phrase::TrailHelp => "Drag from the gap, and it follows you.",
        Phrase::SwipeHelp => "Swipe on any other tile to move one tile that way.",
        Phrase::Scoring => "Scoring",
        Phrase::ScoringHelp => {
            "Each tile moved is one move, and so is moving it back. The clock starts at your first move."
        }
        Phrase::RetryHelp => "Only a first try without hints ranks. The rest are kept in Stats.",
        Phrase::BringBackHelp => "Left a game by mistake? Undo brings it back.",
        Phrase::Keyboard => "Keyboard",
        Phrase::ArrowsHelp => "The arrow keys also move. Change keys in Settings.",
        Phrase::FindHelp => {
            "With a screen reader, type a number to find that tile, or 0 for the gap."
        }

        Phrase::Settings => "Settings",
        Phrase::Theme => "Theme",
        Phrase::System => "Auto",
        Phrase::Light => "Light",
        Phrase::Dark => "Dark",
        Phrase::Colours => "Tile colours",
        Phrase::Home => "Home",
        Phrase::Fringe => "Fringe",
        Phrase::Rows => "Rows",
        Phrase::Plain => "Plain",
        Phrase::Animation => "Animation",
        Phrase::Slow => "Slow",
        Phrase::Fast => "Fast",
        Phrase::Off => "Off",
        Phrase::Classic => "Classic rule",
        Phrase::ClassicHint => "Only a tile next to the gap can move.",
        Phrase::Hover => "Hover to move",
        Phrase::HoverHint => "The gap follows the mouse. Hold Ctrl to stop it.",
        Phrase::HideMeters => "Hide time and moves",
        Phrase::HideMetersHint => "They appear when you finish.",
        Phrase::Sound => "Sound",
        Phrase::Vibration => "Vibration",
        Phrase::KeysMove => "Keys move the",
        Phrase::Tile => "Tile",
        Phrase::Blank => "Gap",
        Phrase::PressKey => "Press a key",
        Phrase::ChangeKey => "{0}: {1}. Change this key",
        Phrase::KeyReserved => "That key is needed elsewhere. Press another, or Esc.",
        Phrase::ResetKeys => "Reset keys",
        Phrase::SpaceKey => "Space",
        Phrase::Up => "Up",
        Phrase::Down => "Down",
        Phrase::Left => "Left",
        Phrase::Right => "Right",
        Phrase::Smaller => "Smaller board",
        Phrase::Larger => "Larger board",
        Phrase::ReadRow => "Read next row",

        Phrase::Board => "Board, {0} columns by {1} rows",
        Phrase::BoardHint => {
            "Arrow keys move tiles. {0} reads the next row. Type a number to find its tile, or 0 for the gap."
        }
        Phrase::HiddenTile => "Hidden",
        Phrase::TilesHidden => "The tiles are hidden.",
        Phrase::SayMove => "{0} {1}",
        Phrase::SayNoUndo => "Nothing to undo.",
        Phrase::SayBlocked => "No tile can move that way.",
        Phrase::SayRow => "Row {0}: {1}",
        Phrase::SayPlace => "{0}: row {1}, column {2}",
        Phrase::SayNoTile => "There is no tile {0}.",
        Phrase::SayNewGame => "New game, {0} by {1}.",
        Phrase::SayBroughtBack => "Your game is back.",
        Phrase::SayResumed => "Resumed.",
        Phrase::SaySolved => "Solved in {0} seconds. Moves: {1}.",

        Phrase::BadSize => "That size cannot be played. {0} Here is a normal game.",
        Phrase::BadBoard => "The given board was refused. {0} Here is a normal game.",
        Phrase::NoStorage => "Storage cannot be used here, so results last only until you leave.",
        Phrase::LoadFailed => {
            "Part of the game could not load. Check your connection and try again, or reload the page."
        }
        Phrase::NoReplay => "No replay is kept of that game.",
        Phrase::BadLink => "{0} Here is a normal game.",
        Phrase::LinkDamaged => "This link was cut short or altered. Ask for it again.",
        Phrase::LinkIsNewer => {
            "This link needs a newer version of the game. Reload the page to update."
        }
        Phrase::LinkTooLong => "A link can be at most {0} KB.",
        Phrase::StorageFull => {
            "Storage is full, so this could not be saved. Save a backup, then delete some results."
        }
    }
}
