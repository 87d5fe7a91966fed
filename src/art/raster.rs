//! Paints quads without a graphics card, for captures and for tests that look at pixels.

use super::{
    atlas::{atlas, SIDE},
    canvas::Quad,
};
use std::{fs::File, io::BufWriter, path::Path};

pub struct Picture {
    pub width: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    pub fn paint(width: usize, height: usize, quads: &[Quad]) -> Self {
        let mut picture = Self { width, pixels: vec![[0; 3]; width * height] };
        picture.paint_over(quads);
        picture
    }

    pub fn paint_over(&mut self, quads: &[Quad]) {
        let (width, height, pixels) = (self.width, self.pixels.len() / self.width, &mut self.pixels);
        for quad in quads {
            let part = |pixel: usize, [from, to]: [f32; 2]| (pixel as f32 + 0.5 - from) / (to - from);
            for y in quad.ys[0] as usize..(quad.ys[1] as usize).min(height) {
                for x in quad.xs[0] as usize..(quad.xs[1] as usize).min(width) {
                    let [u, v] = quad.texel(part(x, quad.xs), part(y, quad.ys));
                    let texel = atlas().pixels[v as usize * SIDE + u as usize];
                    let tinted =
                        |channel: usize| u32::from(texel[channel]) * u32::from(quad.color.0[channel]) / 255;
                    let opacity = tinted(3);
                    for (channel, value) in pixels[y * width + x].iter_mut().enumerate() {
                        *value =
                            ((tinted(channel) * opacity + u32::from(*value) * (255 - opacity)) / 255) as u8;
                    }
                }
            }
        }
    }

    pub fn save(&self, path: &Path) {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let (width, height) = (self.width as u32, (self.pixels.len() / self.width) as u32);
        let mut encoder = png::Encoder::new(BufWriter::new(File::create(path).unwrap()), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }
}
