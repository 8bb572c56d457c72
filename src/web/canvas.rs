//! Gives the scene a canvas, and frames for as long as it wants them.

use std::{
    cell::{Cell, RefCell},
    rc::Weak,
};

use huarong::{
    board::{Layout, Palette},
    features::playing,
    scene::Scene,
    shell::{Effect, Redraw},
};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement, ResizeObserver};

use super::{
    Session,
    brush::{ContextBrush, css_colour},
    dom::{Dom, css_number},
    fit::{place_board, shape_game},
    listener::Listener,
    platform,
    session::bound,
};

pub struct Surface {
    /// The space that the board may fill.
    pub stage: Element,
    element: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

/// All that the pixels on the canvas depend on, besides the game.
#[derive(PartialEq)]
struct Look {
    layout: Layout,
    /// The margin and the canvas's length, across and down.
    axes: [(i32, i32); 2],
    palette: Palette,
}

pub struct Canvas {
    pub surface: Surface,
    scene: RefCell<Scene>,
    look: RefCell<Option<Look>>,
    frame: Cell<Option<i32>>,
    on_frame: Closure<dyn Fn(f64)>,
    resize_observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn(f64)>,
    on_ratio_change: Cell<Option<Listener>>,
}

impl Canvas {
    pub fn find(dom: &Dom) -> Option<Surface> {
        let element: HtmlCanvasElement = dom.by_id("canvas")?;
        let context = element.get_context("2d").ok()??.unchecked_into();
        Some(Surface { stage: dom.by_id("stage")?, element, context })
    }

    pub fn new(surface: Surface, session: &Weak<Session>) -> Self {
        let callback = |run: fn(&Session, f64)| Closure::<dyn Fn(f64)>::new(bound(session, run));
        let on_resize = callback(|session, _| session.get::<Canvas>().refit(session));
        Self {
            surface,
            scene: RefCell::default(),
            look: RefCell::default(),
            frame: Cell::new(None),
            on_frame: callback(|session, now_ms| {
                session.get::<Canvas>().frame.set(None);
                session.get::<Canvas>().draw(session, now_ms);
            }),
            resize_observer: ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok(),
            _on_resize: on_resize,
            on_ratio_change: Cell::new(None),
        }
    }

    pub fn listen(&self, session: &Session) {
        if let Some(observer) = &self.resize_observer {
            observer.observe(&self.surface.stage);
            // Either of these can move the stage by part of a pixel without changing its size.
            observer.observe(&session.dom.game);
            if let Some(guide) = session.dom.by_id("guide") {
                observer.observe(&guide);
            }
        }
        session.listen(&self.surface.element, "contextrestored", |session, _| {
            session.get::<Canvas>().repaint(session);
        });
        self.watch_ratio(session);
    }

    /// For a canvas that has lost its pixels.
    pub fn repaint(&self, session: &Session) {
        self.look.take();
        self.refit(session);
    }

    pub fn update(&self, session: &Session, extent: Redraw, effects: &[Effect]) {
        for effect in effects {
            playing::animate(&mut self.scene.borrow_mut(), effect);
        }
        match extent {
            Redraw::Nothing | Redraw::Clock => {}
            Redraw::Board => self.request_frame(session),
            Redraw::Everything => self.refit(session),
        }
    }

    /// No event reports the pixel ratio, but a query for the present one stops matching.
    fn watch_ratio(&self, session: &Session) {
        let query =
            format!("(resolution: {}dppx)", css_number(session.window.device_pixel_ratio()));
        self.on_ratio_change.set(platform::media(&session.window, &query).map(|list| {
            session.listener(&list, "change", |session, _| {
                session.get::<Canvas>().watch_ratio(session);
                session.get::<Canvas>().refit(session);
            })
        }));
    }

    /// Draws at once, because resizing a canvas blanks it.
    pub fn refit(&self, session: &Session) {
        shape_game(session);
        let (layout, axes) = place_board(session, &self.surface.stage);
        let Surface { element, context, .. } = &self.surface;
        let look = Look {
            layout,
            axes: axes.map(|axis| (axis.margin, axis.canvas_length)),
            palette: Palette::read(&|property| {
                css_colour(session, &self.surface.context, property)
            }),
        };
        if self.look.borrow().as_ref() != Some(&look) {
            let [(left, width), (top, height)] = look.axes;
            element.set_width(width as u32);
            element.set_height(height as u32);
            context.translate(left.into(), top.into()).ok();
            self.scene.borrow_mut().invalidate();
            self.look.replace(Some(look));
        }
        self.draw(session, platform::now(&session.window).ms);
    }

    fn request_frame(&self, session: &Session) {
        if self.frame.get().is_none() {
            let callback = self.on_frame.as_ref().unchecked_ref();
            self.frame.set(session.window.request_animation_frame(callback).ok());
        }
    }

    fn draw(&self, session: &Session, now_ms: f64) {
        let Some(Look { layout, palette, .. }) = &*self.look.borrow() else { return };
        let mut brush = ContextBrush::new(session, &self.surface.context);
        if self.scene.borrow_mut().draw(
            &playing::subject(&session.app.borrow()),
            *layout,
            palette,
            now_ms,
            &mut brush,
        ) {
            self.request_frame(session);
        }
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        if let Some(observer) = &self.resize_observer {
            observer.disconnect();
        }
        if let (Some(frame), Some(window)) = (self.frame.get(), web_sys::window()) {
            window.cancel_animation_frame(frame).ok();
        }
    }
}
