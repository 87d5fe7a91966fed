//! Every name in `assets/scenes/` stands for something, and nothing there or in the palette lies unused.

use super::sources::{fits, sources};
use crate::{
    art::{
        atlas::Sprite,
        color::{Color, NAMED},
        scene_file::{Amount, Condition, Layer, Paint, Scene, Spot},
    },
    ui::scenery::{all_scenes, Stage, COPY_VALUES},
};
use std::{collections::BTreeSet, path::Path};

/// The names that scenes mention.
#[derive(Default)]
pub struct Names {
    pub sprites: BTreeSet<&'static str>,
    scenes: BTreeSet<&'static str>,
    values: BTreeSet<&'static str>,
    colors: BTreeSet<&'static str>,
}

impl Names {
    pub fn of_all() -> Self {
        let mut names = Self::default();
        all_scenes().iter().for_each(|(_, scene)| names.scene(scene));
        names
    }

    fn scene(&mut self, scene: &'static Scene) {
        self.amounts(scene.values.iter().map(|value| &value.1));
        self.amounts(scene.framing.iter().flat_map(|framing| &framing.horizon));
        self.paints(scene.colors.iter().map(|color| &color.1));
        self.layers(&scene.layers);
    }

    fn amounts(&mut self, amounts: impl IntoIterator<Item = &'static Amount>) {
        let terms = amounts.into_iter().flat_map(|amount| &amount.terms);
        self.values.extend(terms.flat_map(|term| &term.1).map(String::as_str));
    }

    fn spots(&mut self, spots: impl IntoIterator<Item = &'static Spot>) {
        self.amounts(spots.into_iter().flat_map(|(x, y)| [x, y]));
    }

    fn paints(&mut self, paints: impl IntoIterator<Item = &'static Paint>) {
        for Paint { base, mixed, opacity } in paints {
            self.colors.extend(mixed.iter().map(|part| &part.1).chain([base]).map(String::as_str));
            self.amounts(opacity);
        }
    }

    fn layers(&mut self, layers: &'static [Layer]) {
        for layer in layers {
            match layer {
                Layer::Sprite { name, at, frame, flip, tint, .. } => {
                    self.sprites.insert(name);
                    self.spots(at);
                    self.amounts(frame.iter().chain(flip));
                    self.paints(tint);
                }
                Layer::Tiles { name, x, y, up_to, shift, tint, .. } => {
                    self.sprites.insert(name);
                    self.spots(x);
                    self.amounts(up_to.iter().chain(shift).chain([y]));
                    self.paints(tint);
                }
                Layer::Fill { x: at, y: size, color } | Layer::Oval { at, radii: size, color } => {
                    self.spots(at.iter().chain([size]));
                    self.paints([color]);
                }
                Layer::Glow { at, radius, color, .. } => {
                    self.spots(at);
                    self.amounts([radius]);
                    self.paints([color]);
                }
                Layer::Use(name) => _ = self.scenes.insert(name),
                Layer::Put(name, at) => {
                    self.scenes.insert(name);
                    self.spots([at]);
                }
                Layer::Repeat { x, y, every, jitter, layers, .. } => {
                    self.spots(x.iter().chain(y).chain(jitter).chain([every]));
                    self.layers(layers);
                }
                Layer::Along { from, to, sag, layers, .. } => {
                    self.spots([from, to]);
                    self.amounts(sag);
                    self.layers(layers);
                }
                Layer::When(Condition { comparisons }, layers) => {
                    self.spots(comparisons);
                    self.layers(layers);
                }
                Layer::Either(Condition { comparisons }, yes, no) => {
                    self.spots(comparisons);
                    self.layers(yes);
                    self.layers(no);
                }
                Layer::Pick(which, layers) => {
                    self.amounts([which]);
                    self.layers(layers);
                }
                Layer::Scenery(layers) => self.layers(layers),
            }
        }
    }
}

#[test]
fn every_sprite_scene_value_and_colour_that_a_scene_names_exists() {
    let Names { mut sprites, mut scenes, mut values, mut colors } = Names::of_all();
    assert!(sprites.len() > 80 && scenes.len() > 40 && values.len() > 20 && colors.len() > 40);
    sprites.retain(|name| Sprite::all().all(|sprite| sprite.0 != *name));
    values.retain(|name| Stage::default().anchor(name).is_none() && !COPY_VALUES.contains(name));
    colors.retain(|name| Color::named(name).is_none());
    for (name, scene) in all_scenes() {
        scenes.remove(name.as_str());
        scene.values.iter().for_each(|value| _ = values.remove(value.0.as_str()));
        scene.colors.iter().for_each(|color| _ = colors.remove(color.0.as_str()));
    }
    assert_eq!([sprites, scenes, values, colors], <[BTreeSet<&str>; 4]>::default());
}

#[test]
fn no_scene_hides_an_anchor_or_a_colour_of_the_palette() {
    for (name, Scene { values, colors, .. }) in all_scenes() {
        assert!(values.iter().all(|value| Stage::default().anchor(&value.0).is_none()), "{name}");
        assert!(colors.iter().all(|color| Color::named(&color.0).is_none()), "{name}");
    }
}

#[test]
fn every_scene_is_used() {
    let (strings, used): (Vec<_>, _) =
        (sources().iter().flat_map(|source| source.strings()).collect(), Names::of_all().scenes);
    let is_named =
        |name: &str| strings.iter().any(|text| text.starts_with(char::is_alphabetic) && fits(text, name));
    let unused =
        all_scenes().iter().map(|scene| &*scene.0).filter(|name| !used.contains(name) && !is_named(name));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_colour_of_the_palette_is_used() {
    let read = |name| {
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(name)).unwrap()
    };
    let palettes = read("palette.txt") + &read("palette_contrast.txt");
    let (mut used, sources) = (Names::of_all().colors, sources());
    for line in palettes.lines().filter(|line| !line.starts_with('#')) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [name, _, _symbol] => used.insert(name),
            [_, value] => used.insert(value.split('@').next().unwrap()),
            _ => false,
        };
    }
    let words: BTreeSet<_> = sources
        .iter()
        .flat_map(|source| source.text.split("Color::").skip(1))
        .map(|rest| rest.split(|c: char| !c.is_ascii_uppercase() && c != '_').next().unwrap().to_lowercase())
        .collect();
    let unused =
        NAMED.iter().map(|color| color.0).filter(|name| !used.contains(name) && !words.contains(*name));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}
