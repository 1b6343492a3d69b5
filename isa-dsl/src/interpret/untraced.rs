//! Stands in for `traces` in builds without that feature, where listings are made by the search alone.

#![allow(dead_code)]

use super::{Reader, Record};
use crate::lower::program::Lowering;
use crate::model::{Model, UnitId};
use crate::term::{Namer, Printer, StoreId};

#[derive(Clone, Debug)]
pub struct Spelled {
    pub is_whole: bool,
}

pub enum Shown<'a> {
    Line(usize, &'a Spelled, u128),
    Pool(StoreId),
}

pub enum Assembled {
    Same,
    OtherDraft,
    Other(Vec<u8>),
}

pub enum Traces {}

impl Traces {
    pub fn new(_: &Model, _: bool) -> Option<Self> {
        None
    }

    pub fn read_at(&mut self, _: &mut Lowering, _: &mut Reader, _: usize) -> Record {
        match *self {}
    }

    pub fn forget(&mut self) {}

    pub fn begin(&mut self, _: &mut Lowering, _: UnitId, _: usize) -> bool {
        match *self {}
    }

    pub fn reads_place(&self) -> bool {
        match *self {}
    }

    pub fn is_placed(&self) -> bool {
        match *self {}
    }

    pub fn spell(&mut self, _: &mut Lowering, _: &Reader, _: usize, _: &dyn Namer, _: &mut Printer) -> Option<Spelled> {
        match *self {}
    }

    pub fn find_targets(
        &mut self,
        _: &mut Lowering,
        _: &Reader,
        _: &mut Printer,
        _: impl FnMut(usize, bool, &mut Printer),
    ) {
    }

    pub fn assemble<'a>(
        &mut self,
        _: &mut Lowering,
        _: &Reader,
        _: &[u8],
        _: impl Iterator<Item = Option<Shown<'a>>>,
    ) -> Option<Assembled> {
        match *self {}
    }
}
