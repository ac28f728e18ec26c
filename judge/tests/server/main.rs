//! The web judge, through its HTTP API and its processes.

#![cfg(feature = "server")]

#[path = "../support/mod.rs"]
mod support;

#[path = "../kinds/samples.rs"]
mod samples;

mod access;
mod accounts;
mod analyses;
mod authoring;
mod description;
mod fixtures;
mod grading;
mod harness;
mod limits;
mod sets;
mod storage;
mod study;
mod workers;
