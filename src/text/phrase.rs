//! The phrases that the code says. The markup names its own, which are not here.
//!
//! The build puts those listed as `late` in a file that comes with the late code, which alone may
//! say them. The native tests fail if one is said too soon.

macro_rules! phrases {
    (first { $($first:ident)+ } late { $($late:ident)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($first,)+ $($late,)+ }

        /// In the order of the variants, as the late ones are.
        pub const FIRST_NAMES: &[&str] = &[$(stringify!($first)),+];
        pub const LATE_NAMES: &[&str] = &[$(stringify!($late)),+];
    };
}

phrases! {
    first {
        // The language itself
        PageTitle Sentences
        // While there is no game to show
        Downloading
        // The first screen
        Rule PictureRule BlindRule FewestRule Pause Paused Resume
        // Modes
        Easy Medium Shuffle Blind Picture ThisBoard TheseBoards MarathonOf Relay Fewest BoardProgress
        // Nicknames
        EditNickname
        // Ranking and statistics
        NoResults Loading
        // Hints and the coach
        Assisted
        // The daily, and friends
        Daily Practice Figures MoveCount AssistedMoves RaceLead BlindRaceLead Racing LaterFigures Contest
        // Settings
        Blank SpaceKey
        // For screen readers
        Board BoardHint HiddenTile SayMove SayBlocked SayNoUndo
        SayNewGame SayBroughtBack SayResumed SaySolved SaySolvedUntimed WayUp WayDown WayLeft WayRight
        // Notices
        BadSize NoStorage StorageFull LoadFailed LinkDamaged LinkIsNewer
        LinkTooLong NewerData BadDeal BadSeries BadNumbers BadLevel BadDaily OwnGameKept NormalGame NewDay
        // Waiting games
        GameIsWaiting GameWasGivenUp GoBack BringBack SayGivenUp SayWaiting OldestGivenUp
        // Players
        ChangePlayer NameReplaced
        // Why a size or a move was refused
        NotASize SideTooShort SideTooLong TooManyMoves
        // Made-up nicknames
        PlainName FancyName NameOrnaments NameAdjectives NameNouns
    }
    late {
        // The first screen
        TitleStart TitleEnd Retry Undo BestTime
        // After a win
        Solved FirstWin NewBest BoardBest NoStamp FewestMoves Closest RankOf BoardRankOf RetryRank TilesPerSecond WonWithHelp
        ShortestPossible OverShortest OverBestFound MatchesBestFound TryMode
        // Modes
        NewGame Start NotASide SingleHint MarathonHint RelayHint FewestHint SeriesRule LastSplit PerBoard
        ShortLeast ShortBest
        // Sessions
        SessionHint SessionSince Solves Mean SaySessionStarted SaySessionEnded
        // Solves from elsewhere
        PastedSolve BlanksMoves ImpliedBoard NotASolution StuckTile TwoBoards OtherGoal BlankFirstGoal ReplayDamaged
        ReplayTooLarge OtherSeries TooManyBoards CopySlidySim
        // Pictures
        SecretRule PictureFailed PictureIsForeign NoRoomForPhoto PhotoTooHeavy PhotoTooLarge
        PhotoUnreadable SendPhoto ShareOwnPhoto ShareFriendsPhoto SharePicture PhotoStaysHere PhotoIsSeen ResultFitsNoPhoto PhotoFitsNoLink CopyPhotoLink CanvasBlocked SendsBuiltInPicture
        // Nicknames
        NicknameEmpty NicknameTooLong NicknameTooHeavy
        // Ranking and statistics
        Delete DeleteResult LaterAttempt FriendsLaterAttempt Friend Received PerSecond Done
        Deleted Restored NoStats Single Progress ChartRange Unranked DeleteScope DeleteToday
        DeleteOld DeleteAll
        // Hints and the coach
        Hint Thinking HintMove HintBlankMove Watching ToGo AssistedNote CoachLegend CoachPlace
        CoachPark CoachUnpark KnockedOut CoachFree CoachFetchBelow CoachFetchBeside CoachTurn CoachFinish GapAbove GapBelow
        GapBeside AskToBeShown PlainTile
        // The trail and the drills
        TrailOffer ChapterTitle StarCount ContinueWith AfterTrail NextLevel NextDrill InMoves ForFinishing
        StarWithHelp OneStar TwoStars ThreeStars MoveCountSaid TryAlone TryFewer PrizeWon TrailEnd
        // Ranks
        RankNames YourRank NextRank TopRank NewRank SolveAlone AverageUnder YourAverage GamesToGo
        BeatForRank PlaySize
        // Playing back and reviewing
        Review Play PlaybackSpeed YourMoves Shortest BestFound Measuring GoodMove LostMove BetterMove
        Gaining Losing SolverMove ExactPlace EstimatedPlace ExactLegend EstimatedLegend RowNumber BoardNumber
        FringeNumber LastCorner SlideCount Totals TimeAndSpeed
        LastRows AfterMove TheirMoves ReviewQuestion SayReviewOpen SayReviewClosed SayGameIsPaused
        SayGameIsBack NoLostMove NoLostStretch CostlyTiles CostlyPairs CostlyLastRows
        // The daily, and friends
        DailyTitle Streak NotPlayed GivenUp ResultDeleted ShareResults FriendsCaption Race Friends NoFriends InProgress
        DailyWasGivenUp Today Practise PracticeFigures Weekdays StampPractised StampSolved StampComplete
        RaceGap YouWon TheyWon Tie NoContest IWon YouWonRetry IWonRetry TheyWonRetry You Them OwnLink
        // Groups and contests
        Receipt NewerLinks DamagedAfter StruckLinks ChallengesListed LinksLeftOut DayToCome PasteTooLong BackupInChat Contests NoContests AllContests DeleteContest
        TitleEmpty TitleTooLong ContestFormat ContestCaption ContestInvitation ScanToEnter ContestTrust
        PublishedTrust PartialStandings UnofficialStandings OfficialKept LeftOut LeftOutAdvice UnofficialTitle UnofficialCaption Publish PassOn
        AwaitEntries NoEntries Enter AttemptOwner EntryUnderWay EntrySpent SharedDevice HasEntered SayCountdown
        EntryProgress EntryFinished SendToOrganiser PasteInChat SendResult EntryMessage NoHelpInContest
        FinishEntryFirst SendInvitation SendStandings StandingsTitle StandingsColumns CopyCsv
        // Sharing and embedding
        ShareBoard ChallengeFriend Copy CopyLink CopyBoard CopyMoves Copied BoardInvitation
        ResultInvitation DailyInvitation Reply SendBack CanYouSolveIt ScanToRace ScanToPlay
        ScanForBoard ScanForSeries PlayingPasted PlayHuarong CanYouBeatIt FrameHint FrameThemeHint LocalAddressHint ScriptHint TagHint AstroHint
        AddressHint FrameTakesOwnPictures ScriptFailed FrameSnippet ScriptSnippet AstroImport
        // Backups
        Imported NothingImported BackupTooLarge BackupTextTooLong BackupUnreadable BackupCutShort
        NotABackup BackupIsNewer BackupDamaged NewerEntries ReplaysRestored ResultsLeftOut
        ReplaysLeftOut Importing Exporting Show SavedBy CopyBackup KeepText FileHoldsAll
        TrailAndDrills LacksReplays LacksResults LacksArchive LacksUnreadable LacksPhoto LacksPictures FileHasPhotos GamesLeftOut OwnPhotoKept PicturesLeftOut OwnSettingsKept
        // The records' safety
        NoReplay ArchiveUnreadable ArchiveLost ReplaysWillGo ImportUnfinished SavedAsFile ImportedAll BackupOffer SeeReport
        // Settings
        PressKey ChangeKey KeyReserved Up Down Left Right Smaller Larger ReadRow
        // For screen readers
        TilesHidden SayRow SayPlace SayNoTile
        // Waiting games
        NotStarted RaceMode GivenBoard
        // Players
        ManyNames Edit EditPlayer ResultCount NowPlaying SayPlayer NameTaken TooManyPlayers MergeInto Merge
        MergeQuestion MergeAllQuestion Merged Remove RemoveQuestion Removed
        // Why a board or moves were refused
        BadBoard TextTooLong NoBoard NotANumber UnevenRow NoBlank NoBlankInRow NoRows RunTogether WrongTileCount
        TileAbove RepeatedBlank RepeatedTile Unsolvable NotAMove IllegalMove
    }
}
