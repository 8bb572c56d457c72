//! Square-wave tunes and vibration.

use std::cell::OnceCell;

use huarong::{
    features::playing::{Tune, tunes},
    shell::Effect,
};
use js_sys::Reflect;
use web_sys::{AudioContext, OscillatorType, Window};

use super::Session;

const VOLUME: f32 = 0.06;

pub fn accompany(session: &Session, effect: &Effect) {
    let app = session.app.borrow();
    if let Some(tune) = tunes::tune(effect, &app) {
        session.get::<Speaker>().play(&tune);
    }
    if let Some(duration_ms) = tunes::vibration_ms(effect, &app) {
        vibrate(&session.window, duration_ms);
    }
}

/// Opens the audio device at the first sound, so a silent game never does.
#[derive(Default)]
pub struct Speaker(OnceCell<Option<AudioContext>>);

impl Speaker {
    fn play(&self, tune: &Tune) -> Option<()> {
        let context = self.0.get_or_init(|| AudioContext::new().ok()).as_ref()?;
        // Browsers suspend audio until a gesture, and again in the background.
        _ = context.resume().ok()?;
        let (oscillator, gain) = (context.create_oscillator().ok()?, context.create_gain().ok()?);
        oscillator.set_type(OscillatorType::Square);
        let mut at = context.current_time();
        gain.gain().set_value_at_time(VOLUME, at).ok()?;
        for &hertz in &tune.hertz {
            oscillator.frequency().set_value_at_time(hertz.into(), at).ok()?;
            at += f64::from(tune.note_ms) / 1000.0;
        }
        // Cutting a wave off at full volume clicks.
        gain.gain().linear_ramp_to_value_at_time(0.0, at).ok()?;
        oscillator
            .connect_with_audio_node(&gain)
            .ok()?
            .connect_with_audio_node(&context.destination())
            .ok()?;
        oscillator.start().ok()?;
        oscillator.stop_with_when(at).ok()
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(Some(context)) = self.0.get() {
            context.close().ok();
        }
    }
}

/// Safari has no vibration.
fn vibrate(window: &Window, duration_ms: u32) {
    let navigator = window.navigator();
    if Reflect::has(&navigator, &"vibrate".into()).unwrap_or(false) {
        navigator.vibrate_with_duration(duration_ms);
    }
}
