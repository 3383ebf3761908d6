//! Runs the `gpuspec` command as a user would, each test in a project folder of its own.

mod catalog;
mod checks;
mod custom;
mod diff;
mod harness;
mod input;
mod lookup;
mod manual;
mod occupancy;
mod profiler;
mod publishing;
mod reports;
mod roofline;
mod serve;
mod site;
