use crate::named::named_enum;

macro_rules! phrases {
    ($($phrase:ident)+) => {
        named_enum! {
            /// Something the game says. Markup asks for one by name, in `data-text` or `data-label`.
            Phrase { $($phrase = stringify!($phrase)),+ }
        }
    };
}

phrases! {
    // The first screen
    TitleStart TitleEnd OtherLanguage SwitchLanguage Rule Time Moves Speed BestTime New Retry Undo
    Pause Paused Resume More MoreSizes Close Done

    // After a win
    Solved NewBest FewestMoves RankOf BoardRankOf TilesPerSecond PerSecond

    // Modes
    NewGame Size Width Height SideRange Start Level Easy Medium Shuffle Blind BlindHint ThisBoard

    // Nicknames
    Nickname EditNickname AnotherNickname NicknameHint Save NicknameEmpty NicknameTooLong
    NicknameTooHeavy

    // Ranking and statistics
    Details Ranking Rank NameAndDate NoResults Loading ShowMore Delete DeleteResult Deleted Restored
    UndoDelete Restore Stats Metric NoStats Average Current Best Single AveragesHint Progress
    Histogram ChartRange History Attempt Unranked

    // Hints and the coach
    Hint Watch Coach Thinking HintMove Watching ToGo Assisted AssistedNote WonWithHelp CoachRow
    CoachColumn CoachCorner CoachPlace CoachPark CoachFree CoachFetchBelow CoachFetchBeside
    CoachTurn CoachFinish LessonOffer Learn LearnHelp FirstLesson CoachThisBoard WatchThisBoard

    // Playing back and reviewing
    Review Play StepBack StepForward NextLoss PlaybackSpeed Scrubber YourMoves Shortest BestFound
    Measuring GoodMove LostMove BetterMove Gaining Losing SolverMove ExactPlace EstimatedPlace
    ExactLegend EstimatedLegend RowTimes RowNumber LastRows Pauses AfterMove TheirMoves

    // The daily, and friends
    Daily DailyTitle DailyHint Streak NotPlayed GivenUp ShareResults Friends FriendsCaption Friend
    Race NoFriends Figures AssistedFigures RaceLead Racing RaceGap YouWon TheyWon Tie NoContest
    TheirReplay SendBack

    // Sharing and embedding
    Share ShareBoard ChallengeFriend From CardAlt SavePicture CardHint TooLongToLink Copy CopyLink
    CopyBoard CopyMoves Copied CopyHint BoardInvitation ResultInvitation DailyInvitation MoveCount
    AssistedMoves CanYouSolveIt ScanToRace ScanToPlay ScanForBoard Paste PasteBoard PasteHint
    PlayingPasted Embed EmbedSize Preview FrameHint ElementHint PlayHuarong FullGame

    // Backups
    Backup BackupHint SaveBackup ImportBackup ImportHint SaveSpreadsheet Imported PartlyImported
    NothingImported BackupTooLarge BackupUnreadable BackupCutShort NotABackup BackupIsNewer
    BackupDamaged

    // How to play
    Help Goal GoalHelp HomeHelp Touch TapHelp TrailHelp SwipeHelp Scoring ScoringHelp BringBackHelp
    RetryHelp Keyboard ArrowsHelp FindHelp

    // Settings
    Settings Theme System Light Dark Colours Home Fringe Rows Plain Animation Slow Fast Off Classic
    ClassicHint Hover HoverHint HideMeters HideMetersHint Sound Vibration KeysMove Tile Blank
    PressKey ChangeKey KeyReserved ResetKeys SpaceKey Up Down Left Right Smaller Larger ReadRow

    // For screen readers
    Board BoardHint HiddenTile TilesHidden SayMove SayBlocked SayNoUndo SayRow SayPlace SayNoTile
    SayNewGame SayBroughtBack SayResumed SaySolved

    // Notices
    BadSize BadBoard NoStorage StorageFull LoadFailed NoReplay BadLink LinkDamaged LinkIsNewer
    LinkTooLong
}
