//! Pictures for people to look at, written into `target/captures/`. `scripts/capture` runs these.

use super::{screens, Tester};
use crate::{
    art::{atlas::Sprite, canvas::Canvas, color::Color, geometry::Rect, raster::Picture},
    games::ninja::tests::{perform, solution, together::past_cards},
    playthrough::PlayAction,
    rules::{
        grid::Dir,
        ninja::{together::TogetherLevel, Action},
    },
    save::{memory::Memory, Save},
    ui::{
        locale::Lang,
        painter::{DrawState, Ui},
        settings::{Setting, Settings, System},
        text::Style,
        theme::Theme,
        view::View,
    },
};
use std::path::{Path, PathBuf};

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("target/captures").join(name)
}

/// `VIEWS` lists what to capture, as `1280x800-en,320x480-vi-large-contrast-dense`.
#[test]
#[ignore = "writes pictures"]
fn capture_screens() {
    let views = std::env::var("VIEWS").unwrap_or("1280x800-en,1280x800-vi,390x664-en,390x664-vi".into());
    for (name, reach) in screens::chosen() {
        for wanted in views.split(',') {
            let parts: Vec<&str> = wanted.split(['x', '-']).collect();
            let [width, height] = [0, 1].map(|index| parts[index].parse::<f32>().expect("a size"));
            let (lang, phone) = (Lang::from_tag(parts[2]).expect("a language"), width.min(height) < 500.0);
            let density = if parts.contains(&"dense") { 2.0 } else { 1.0 };
            let view = View::new(width * density, height * density, density, [0.0; 4]);
            let mut tester = Tester::with(view, lang, phone, Memory::default());
            for (word, setting) in [("large", Setting::LargeText), ("contrast", Setting::HighContrast)] {
                tester.app.context.save.put(setting.key(), if parts.contains(&word) { "1" } else { "0" });
            }
            reach(tester.send([]));
            tester.app.set_touch(phone);
            tester.wait(210).picture().save(&path(&format!("{name}-{wanted}.png")));
        }
    }
}

#[test]
#[ignore = "writes a picture"]
fn capture_sprites() {
    const SCALE: f32 = 4.0;
    let view = View { unit: 1.0, ..View::new(1600.0, 4000.0, 1.0, [0.0; 4]) };
    let (window, save) = (Rect::new(0.0, 0.0, 1600.0, 4000.0), Save::default());
    let settings = Settings::read(&save, System::default());
    let mut ui = Ui::new(
        Canvas::new(Vec::new(), window, 1.0),
        view,
        Theme::DUSK,
        &settings,
        &save,
        DrawState::default(),
    );
    ui.fill(window, Color::SLATE);
    let (mut x, mut y, mut tallest, label) = (8.0, 8.0, 0.0_f32, Style::BODY.size(1.0).decor());
    for (name, frames) in Sprite::all() {
        let (w, h) = (frames[0].width() * SCALE, frames[0].height() * SCALE);
        let width = ((w + SCALE) * frames.len() as f32).max(ui.text_width(name, label)) + 12.0;
        if x + width > window.w {
            (x, y, tallest) = (8.0, y + tallest + 24.0, 0.0);
        }
        ui.text(name, Rect::new(x, y, width, 12.0), label);
        for (index, frame) in frames.into_iter().enumerate() {
            ui.sprite(frame, Rect::new(x + (w + SCALE) * index as f32, y + 14.0, w, h));
        }
        (x, tallest) = (x + width, tallest.max(h));
    }
    Picture::paint(window.w as usize, (y + tallest + 24.0) as usize, &ui.canvas.quads)
        .save(&path("sprites.png"));
}

/// For the desktop entry, and for Android, whose launcher shows 288 pixels at the highest density.
#[test]
#[ignore = "writes pictures"]
fn capture_icons() {
    for side in [16, 32, 48, 256, 288] {
        let pixels = Sprite::named("app_icon").square_pixels(side);
        let pixels = pixels.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        Picture { width: side, pixels }.save(&path(&format!("icon-{side}.png")));
    }
}

/// The frames of the README's animation, 80 ms apart: Shadow and Shelter's first level, lost without Red and won with her.
#[test]
#[ignore = "writes pictures"]
fn capture_film() {
    let _ = std::fs::remove_dir_all(path("film"));
    let mut count = 0;
    let mut film = |tester: &mut Tester, frames: usize| {
        for _ in 0..frames {
            count += 1;
            tester.wait(80).picture().save(&path(&format!("film/{count:03}.png")));
        }
    };
    let view = View::new(1120.0, 630.0, 1.0, [0.0; 4]);
    let tester = &mut Tester::with(view, Lang::English, false, Memory::default());
    film(past_cards(tester.open("?game=together&level=t1")).wait(400), 12);
    for action in [Action::Red(Dir::Down), Action::Step(Dir::Right), Action::Step(Dir::Right)] {
        film(perform(tester, &[action]), 5);
    }
    film(tester, 14);
    assert!(tester.text().contains("Caught"), "the first try must fail");
    film(tester.press(PlayAction::Retry), 6);
    let level = TogetherLevel::labelled("t1").unwrap().level();
    for (turn, &action) in solution(&level).iter().enumerate() {
        // The first move casts the shadow, and is given time to be seen.
        film(perform(tester, &[action]), if turn == 0 { 16 } else { 5 });
    }
    film(tester, 28);
}
