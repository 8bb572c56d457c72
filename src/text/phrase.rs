//! The phrases that the core says, or several features do. A feature lists its own in its `mod.rs`.

/// The name of a phrase in `www/languages`. A wasm module holds only the names that it says, which is
/// how the build knows which phrases the opening needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(crate) &'static str);

/// Makes each name a constant of [`Phrase`]. The build fails unless every language has them all.
macro_rules! phrases {
    ($($name:ident)+) => {
        #[allow(non_upper_case_globals, reason = "they are spelled as the language files spell them")]
        impl $crate::text::Phrase {
            $(pub const $name: Self = Self(stringify!($name));)+
        }
    };
}
pub(crate) use phrases;

phrases! {
    // The language itself, and loading
    Sentences Downloading LoadFailed NoStorage Loading
    // The board and its clock
    Pause Paused Resume Retry Start Solved Board BoardHint Blank HiddenTile
    // Modes
    Easy Medium Shuffle Blind Picture ThisBoard TheseBoards MarathonOf Relay Fewest
    // Results
    NoResults ResultCount Friend You Them Figures LaterFigures MoveCount SlideCount PerSecond
    Unranked Assisted AssistedMoves AssistedNote StarCount Review NoReplay Shortest ShortestPossible
    BestFound Measuring RaceLead Racing
    // Games that wait
    OwnGameKept NormalGame GameWasGivenUp BringBack OldestGivenUp
    // For screen readers
    SayMove SayBlocked SayNoUndo SayNewGame SayBroughtBack SayResumed SaySolved SaySolvedUntimed
    SayGivenUp SayWaiting WayUp WayDown WayLeft WayRight
    // Links
    Copied ResultInvitation Receipt NewerLinks DamagedAfter BrokenLinks ChallengesListed
    LinksLeftOut LinkDamaged LinkIsNewer LinkTooLong
    // Nicknames
    NicknameEmpty NicknameTooLong NicknameTooHeavy PlainName FancyName NameOrnaments NameAdjectives
    NameNouns
    // Why an attribute, a board or moves were refused
    BadSize BadDeal BadSeries BadNumbers NotASize SideTooShort SideTooLong TooManyMoves BadBoard
    TextTooLong NoBoard NotANumber UnevenRow NoBlank NoBlankInRow NoRows RunTogether WrongTileCount
    TileAbove RepeatedBlank RepeatedTile Unsolvable NotAMove IllegalMove
}
