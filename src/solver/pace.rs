/// The boards that one step of a search looks at: few enough that a page's slice holds several steps.
pub const STEP_NODES: u64 = 8192;
