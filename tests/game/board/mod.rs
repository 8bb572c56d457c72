mod art;
mod gestures;
mod metrics;
mod speech;
mod zooming;
