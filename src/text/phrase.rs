//! The phrases that the code says. The markup names its own, which are not here.

/// The name of a phrase in `www/languages`. A module holds only the names that it says, which is how
/// the build knows which phrases the opening needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(super) &'static str);

macro_rules! phrases {
    ($($name:ident)+) => {
        #[allow(non_upper_case_globals, reason = "they are spelled as the language files spell them")]
        impl Phrase {
            $(pub const $name: Self = Self(stringify!($name));)+
        }
    };
}

phrases! {
    // The language itself
    PageTitle Sentences
    // While there is no game to show
    Downloading
    // The first screen
    Rule PictureRule BlindRule FewestRule Pause Paused Resume TitleStart TitleEnd Retry Undo
    BestTime
    // Modes
    Easy Medium Shuffle Blind Picture ThisBoard TheseBoards MarathonOf Relay Fewest BoardProgress
    NewGame Start NotASide SingleHint MarathonHint RelayHint FewestHint SeriesRule LastSplit
    PerBoard ShortLeast ShortBest
    // Nicknames
    EditNickname NicknameEmpty NicknameTooLong NicknameTooHeavy
    // Ranking and statistics
    NoResults Loading Delete DeleteResult LaterAttempt FriendsLaterAttempt Friend Received PerSecond
    Done Deleted Restored NoStats Single Progress ChartRange Unranked DeleteScope DeleteToday
    DeleteOld DeleteAll
    // Hints and the coach
    Assisted Hint Thinking HintMove HintBlankMove Watching ToGo AssistedNote CoachLegend CoachPlace
    CoachPark CoachUnpark KnockedOut CoachFree CoachFetchBelow CoachFetchBeside CoachTurn
    CoachFinish GapAbove GapBelow GapBeside AskToBeShown PlainTile
    // The daily, and friends
    Daily Practice Figures MoveCount AssistedMoves RaceLead BlindRaceLead Racing LaterFigures
    Contest DailyTitle Streak NotPlayed GivenUp ResultDeleted ShareResults FriendsCaption Race
    Friends NoFriends InProgress DailyWasGivenUp Today Practise PracticeFigures Weekdays
    StampPractised StampSolved StampComplete RaceGap YouWon TheyWon Tie NoContest IWon YouWonRetry
    IWonRetry TheyWonRetry You Them OwnLink
    // Settings
    Blank SpaceKey PressKey ChangeKey KeyReserved Up Down Left Right Smaller Larger ReadRow
    // For screen readers
    Board BoardHint HiddenTile SayMove SayBlocked SayNoUndo SayNewGame SayBroughtBack SayResumed
    SaySolved SaySolvedUntimed WayUp WayDown WayLeft WayRight TilesHidden SayRow SayPlace SayNoTile
    // Notices
    BadSize NoStorage StorageFull LoadFailed LinkDamaged LinkIsNewer LinkTooLong NewerData BadDeal
    BadSeries BadNumbers BadLevel BadDaily OwnGameKept NormalGame NewDay
    // Waiting games
    GameIsWaiting GameWasGivenUp GoBack BringBack SayGivenUp SayWaiting OldestGivenUp NotStarted
    RaceMode GivenBoard
    // Players
    ChangePlayer NameReplaced ManyNames Edit EditPlayer ResultCount NowPlaying SayPlayer NameTaken
    TooManyPlayers MergeInto Merge MergeQuestion MergeAllQuestion Merged Remove RemoveQuestion
    Removed
    // Why a size, a board or moves were refused
    NotASize SideTooShort SideTooLong TooManyMoves BadBoard TextTooLong NoBoard NotANumber UnevenRow
    NoBlank NoBlankInRow NoRows RunTogether WrongTileCount TileAbove RepeatedBlank RepeatedTile
    Unsolvable NotAMove IllegalMove
    // Made-up nicknames
    PlainName FancyName NameOrnaments NameAdjectives NameNouns
    // After a win
    Solved FirstWin NewBest BoardBest NoStamp FewestMoves Closest RankOf BoardRankOf RetryRank
    TilesPerSecond WonWithHelp ShortestPossible OverShortest OverBestFound MatchesBestFound TryMode
    // Sessions
    SessionHint SessionSince Solves Mean SaySessionStarted SaySessionEnded
    // Solves from elsewhere
    PastedSolve BlanksMoves ImpliedBoard NotASolution StuckTile TwoBoards OtherGoal BlankFirstGoal
    ReplayDamaged ReplayTooLarge OtherSeries TooManyBoards CopySlidySim
    // Pictures
    SecretRule PictureFailed PictureIsForeign NoRoomForPhoto PhotoTooHeavy PhotoTooLarge
    PhotoUnreadable SendPhoto ShareOwnPhoto ShareFriendsPhoto SharePicture PhotoStaysHere
    PhotoIsSeen ResultFitsNoPhoto PhotoFitsNoLink CopyPhotoLink CanvasBlocked SendsBuiltInPicture
    // The trail and the drills
    TrailOffer ChapterTitle StarCount ContinueWith AfterTrail NextLevel NextDrill InMoves
    ForFinishing StarWithHelp OneStar TwoStars ThreeStars MoveCountSaid TryAlone TryFewer PrizeWon
    TrailEnd
    // Ranks
    RankNames YourRank NextRank TopRank NewRank SolveAlone AverageUnder YourAverage GamesToGo
    BeatForRank PlaySize
    // Playing back and reviewing
    Review Play PlaybackSpeed YourMoves Shortest BestFound Measuring GoodMove LostMove BetterMove
    Gaining Losing SolverMove ExactPlace EstimatedPlace ExactLegend EstimatedLegend RowNumber
    BoardNumber FringeNumber LastCorner SlideCount Totals TimeAndSpeed LastRows AfterMove TheirMoves
    ReviewQuestion SayReviewOpen SayReviewClosed SayGameIsPaused SayGameIsBack NoLostMove
    NoLostStretch CostlyTiles CostlyPairs CostlyLastRows
    // Groups and contests
    Receipt NewerLinks DamagedAfter StruckLinks ChallengesListed LinksLeftOut DayToCome PasteTooLong
    BackupInChat Contests NoContests AllContests DeleteContest TitleEmpty TitleTooLong ContestFormat
    ContestCaption ContestInvitation ScanToEnter ContestTrust PublishedTrust PartialStandings
    UnofficialStandings OfficialKept LeftOut LeftOutAdvice UnofficialTitle UnofficialCaption Publish
    PassOn AwaitEntries NoEntries Enter AttemptOwner EntryUnderWay EntrySpent SharedDevice
    HasEntered SayCountdown EntryProgress EntryFinished SendToOrganiser PasteInChat SendResult
    EntryMessage NoHelpInContest FinishEntryFirst SendInvitation SendStandings StandingsTitle
    StandingsColumns CopyCsv
    // Sharing and embedding
    ShareBoard ChallengeFriend Copy CopyLink CopyBoard CopyMoves Copied BoardInvitation
    ResultInvitation DailyInvitation Reply SendBack CanYouSolveIt ScanToRace ScanToPlay ScanForBoard
    ScanForSeries PlayingPasted PlayHuarong CanYouBeatIt FrameHint FrameThemeHint LocalAddressHint
    ScriptHint TagHint AstroHint AddressHint FrameTakesOwnPictures ScriptFailed FrameSnippet
    ScriptSnippet AstroImport
    // Backups
    Imported NothingImported BackupTooLarge BackupTextTooLong BackupUnreadable BackupCutShort
    NotABackup BackupIsNewer BackupDamaged NewerEntries ReplaysRestored ResultsLeftOut
    ReplaysLeftOut Importing PasteBackupHint Exporting Show SavedBy CopyBackup KeepText FileHoldsAll TrailAndDrills
    LacksReplays LacksResults LacksDatabase LacksUnreadable LacksPhoto LacksPictures FileHasPhotos
    GamesLeftOut OwnPhotoKept PicturesLeftOut OwnSettingsKept
    // The records' safety
    NoReplay DatabaseUnreadable DatabaseLost NearlyFull MakeRoom DropReplays DropUndo ImportUnfinished SavedAsFile ImportedAll
    BackupOffer SeeReport
}
