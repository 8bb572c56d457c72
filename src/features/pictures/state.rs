//! Which picture the board shows, and whether it has loaded.

use super::{
    Framing, Picture, Pixels, pinned,
    source::{Choice, MAX_LINKED_BYTES, PictureSource, Sources},
};
use crate::{features::prelude::*, scene::Face};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PhotoOwner {
    Player,
    Friend,
    /// Such as the host page.
    Other,
}

#[derive(Default)]
pub enum LoadState {
    #[default]
    Loading,
    Failed,
    Loaded(Option<Pixels>),
}

#[derive(Default)]
pub struct Pictures {
    pub(super) sources: Sources,
    pub(super) source: Option<PictureSource>,
    /// It is on the board, on its way, or could not be had.
    pub picture: Option<Picture>,
    pub(super) load_state: LoadState,
    /// What a game that is played on the picture is saved with, once one has been.
    pub(super) name: Option<String>,
    /// The host's picture as a mosaic's bytes, where the full game could not fetch it.
    pub packed: Option<Vec<u8>>,
    /// The hashes of the saved games' photos, as they were when the unused ones were last removed.
    pub(super) used_hashes: Option<Vec<u64>>,
    /// Which tiles look alike, on a board of this size.
    pub look_alikes: Option<(Size, Vec<bool>)>,
    pub framing: Option<Framing>,
    /// An import stores a backup's pictures before the games that use them.
    pub(super) is_importing: bool,
}

impl Pictures {
    pub fn shown(&self) -> Option<&Picture> {
        self.picture.as_ref().filter(|_| matches!(self.load_state, LoadState::Loaded(_)))
    }

    pub fn sample(&self) -> Option<&Pixels> {
        if let LoadState::Loaded(sample) = &self.load_state { sample.as_ref() } else { None }
    }

    /// Which of the player's options is in force in this variant. A host's picture is none of them.
    pub fn choice(&self, variant: Variant) -> Option<Choice> {
        match (&self.picture, &self.source) {
            (None, _) => Some(Choice::None),
            (_, Some(PictureSource::StandIn)) if variant != Variant::Picture => Some(Choice::None),
            _ if self.photo_owner() == PhotoOwner::Friend => Some(Choice::Linked),
            (&Some(Picture::BuiltIn(scene)), _) => Some(Choice::BuiltIn(scene)),
            _ => (self.photo_owner() == PhotoOwner::Player).then_some(Choice::Photo),
        }
    }

    pub fn photo_owner(&self) -> PhotoOwner {
        match &self.source {
            Some(PictureSource::Pinned(name)) if name.starts_with(pinned::OWN_PHOTO) => {
                PhotoOwner::Player
            }
            Some(PictureSource::Photo(_)) => PhotoOwner::Player,
            Some(PictureSource::Link(_) | PictureSource::Pinned(_)) => PhotoOwner::Friend,
            _ => PhotoOwner::Other,
        }
    }

    /// The picture on the board, unless it is one that the game may show and cannot read.
    pub fn enclosure(&self) -> Option<Enclosure<'_>> {
        let (picture, sample) = (self.shown()?, self.sample());
        let can_be_packed =
            sample.is_some() || matches!(picture, Picture::BuiltIn(_) | Picture::Mosaic(_));
        can_be_packed.then_some(Enclosure { picture, sample })
    }

    /// A friend's photo is kept a surprise until it is solved, if there are numbers to solve it by.
    pub fn is_secret(&self, game: &Game) -> bool {
        matches!(
            (&self.source, &self.picture),
            (Some(PictureSource::Link(_)), Some(Picture::Mosaic(_)))
        ) && !game.attempt.is_numberless()
            && !game.attempt.is_solved()
    }

    /// A guide speaks of tiles by their numbers, so with `is_guided` they all have them.
    pub fn face(&self, game: &Game, is_guided: bool) -> Face<'_> {
        let hides_numbers = game.attempt.is_numberless() && !is_guided;
        match (&self.load_state, &self.look_alikes) {
            (LoadState::Loaded(_), Some((_, alike))) if hides_numbers => {
                Face::Picture { numbered: alike }
            }
            (LoadState::Loaded(_), _) => Face::Picture { numbered: &[] },
            (LoadState::Loading, _) if hides_numbers => Face::Awaited,
            _ => Face::Numbers,
        }
    }

    /// Whether a game that is meant to have no numbers has them, for want of its picture.
    pub(super) fn gives_numbers_away(&self, game: &Game) -> bool {
        game.attempt.is_numberless() && matches!(self.load_state, LoadState::Failed)
    }

    /// Asks for the picture that the game should have, and returns whether that has changed.
    pub(super) fn sync(
        &mut self,
        game: &Game,
        host: &Host,
        records: &RecordStore,
        cx: &mut Context,
    ) -> bool {
        let imposed = game.source.occasion.and_then(|it| Some(it.policy.face?(it.number)));
        let source = Some(match imposed {
            Some(name) => {
                name.map_or(PictureSource::None, |name| PictureSource::Named(name.into()))
            }
            None => self.sources.find(game, host, records),
        });
        // A game without numbers cannot do without a picture, so it keeps the one that it has.
        if source == Some(PictureSource::StandIn) && self.shown().is_some() {
            self.source = Some(PictureSource::StandIn);
        }
        let has_changed = source != self.source && self.take_from(source, records, cx);
        let attributes = &host.attributes;
        let is_out_of_reach = attributes.is_compact && attributes.picture_parameters.is_empty();
        if !(is_out_of_reach && game.attempt.is_numberless()) {
            self.packed = None;
        } else if let (None, Some(picture @ Picture::Url(_))) = (&self.packed, &self.picture) {
            self.packed = picture.packed(self.sample(), MAX_LINKED_BYTES);
        }
        let size = game.attempt.board().size();
        if self.look_alikes.as_ref().is_none_or(|known| known.0 != size) {
            self.look_alikes = self.sample().map(|sample| (size, sample.look_alikes(size)));
        }
        has_changed
    }

    /// Returns whether the picture has to be loaded anew, as two sources may give the same one.
    fn take_from(
        &mut self,
        source: Option<PictureSource>,
        records: &RecordStore,
        cx: &mut Context,
    ) -> bool {
        let picture = source.as_ref().and_then(|it| self.sources.picture(it, records));
        self.source = source;
        let is_new = picture != self.picture || matches!(self.load_state, LoadState::Failed);
        if is_new {
            (self.picture, self.load_state) = (picture, LoadState::Loading);
            (self.look_alikes, self.name, self.packed) = (None, None, None);
            cx.reaction.effects.extend(self.picture.is_some().then_some(Effect::LoadPicture));
        }
        is_new
    }

    /// Has the next [`Self::sync`] ask again for a picture that failed.
    pub(super) fn retry(&mut self) {
        if matches!(self.load_state, LoadState::Failed) {
            self.source = None;
        }
    }
}

/// A picture that goes with a link.
#[derive(Clone, Copy)]
pub struct Enclosure<'a> {
    pub picture: &'a Picture,
    pub sample: Option<&'a Pixels>,
}

impl Enclosure<'_> {
    /// Whether the link holds the picture itself, and not just its name.
    pub fn is_photo(self) -> bool {
        !matches!(self.picture, Picture::BuiltIn(_))
    }
}
