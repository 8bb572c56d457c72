#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| huarong_fuzz::submission(bytes));
