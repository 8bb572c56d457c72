#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| huarong_fuzz::slidysim(text));
