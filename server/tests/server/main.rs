//! The real binary, over HTTP and from the command line, on SQLite and on a real PostgreSQL.
#![cfg(test)]
#![cfg(unix)]

/// Runs each of these functions on both databases.
macro_rules! on_both {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::support::Store::sqlite()) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::support::Store::postgres()) })+
        }
    };
}

mod faults;
mod guards;
mod owner;
mod results;
mod rooms;
mod support;
mod tables;
mod upgrading;
