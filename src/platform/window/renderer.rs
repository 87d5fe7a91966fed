//! Draws a frame's quads as one mesh with one texture: one draw call for all but the largest frames.
//! Where the last frame is still on the screen, only what has changed is drawn.

use crate::art::{
    atlas::{atlas, SIDE},
    canvas::Quad,
    damage::Damage,
};
use macroquad::{
    material::{gl_use_material, load_material, Material, MaterialParams},
    math::{vec2, vec3, Vec4},
    miniquad::{window, BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource},
    models::{draw_mesh, Mesh, Vertex},
    texture::Texture2D,
    window::clear_background,
};

const QUADS_PER_CALL: usize = 6_000;
/// macroquad warns of a mesh that fills its buffers exactly.
pub const VERTEX_CAPACITY: usize = QUADS_PER_CALL * 4 + 1;
pub const INDEX_CAPACITY: usize = QUADS_PER_CALL * 6 + 1;

pub struct Renderer {
    material: Material,
    mesh: Mesh,
    damage: Damage,
}

impl Renderer {
    pub fn new() -> Self {
        let texture = Texture2D::from_rgba8(SIDE as u16, SIDE as u16, atlas().pixels.as_flattened());
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture) };
        Self { material: precise_material(), mesh, damage: Damage::default() }
    }

    pub fn draw(&mut self, frame: &[Quad], over_last_frame: bool) {
        let Some((backdrop, rest)) = frame.split_first() else { return };
        let repairs = if over_last_frame {
            self.damage.repairs(frame)
        } else {
            self.damage.forget();
            None
        };
        let quads = repairs.unwrap_or_else(|| {
            // Clearing to the backdrop's colour is much cheaper than drawing it.
            clear_background(backdrop.rgba.into());
            rest
        });
        gl_use_material(&self.material);
        // Quads are in device pixels, and macroquad draws in logical ones.
        let scale = 1.0 / window::dpi_scale();
        for batch in quads.chunks(QUADS_PER_CALL) {
            let Mesh { vertices, indices, .. } = &mut self.mesh;
            vertices.clear();
            indices.clear();
            for quad in batch {
                let first = vertices.len() as u16;
                indices.extend_from_slice(&[first, first + 1, first + 2, first, first + 2, first + 3]);
                vertices.extend_from_slice(&corners(quad, scale));
            }
            draw_mesh(&self.mesh);
        }
    }
}

/// Clockwise from the top left.
fn corners(quad: &Quad, scale: f32) -> [Vertex; 4] {
    let ([left, right], [top, bottom]) = (quad.xs, quad.ys);
    let vertex = |x: f32, y: f32, [u, v]: [f32; 2]| Vertex {
        position: vec3(x * scale, y * scale, 0.0),
        uv: vec2(u / SIDE as f32, v / SIDE as f32),
        color: quad.rgba,
        normal: Vec4::ZERO,
    };
    let [a, b, c, d] = quad.corner_texels();
    [vertex(left, top, a), vertex(right, top, b), vertex(right, bottom, c), vertex(left, bottom, d)]
}

/// The default material's `uv` is `lowp`, which on phones is too coarse to hit one pixel of the atlas.
fn precise_material() -> Material {
    let vertex = "#version 100
        attribute vec3 position;
        attribute vec2 texcoord;
        attribute vec4 color0;
        uniform mat4 Projection;
        varying highp vec2 uv;
        varying lowp vec4 tint;
        void main() {
            gl_Position = Projection * vec4(position, 1.0);
            uv = texcoord;
            tint = color0 / 255.0;
        }";
    let fragment = "#version 100
        uniform sampler2D Texture;
        varying highp vec2 uv;
        varying lowp vec4 tint;
        void main() {
            gl_FragColor = tint * texture2D(Texture, uv);
        }";
    let opacity = BlendValue::SourceAlpha;
    let over =
        BlendState::new(Equation::Add, BlendFactor::Value(opacity), BlendFactor::OneMinusValue(opacity));
    // The window stays opaque, or a compositor would show what is behind it.
    let unchanged = BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One);
    let pipeline_params =
        PipelineParams { color_blend: Some(over), alpha_blend: Some(unchanged), ..Default::default() };
    load_material(
        ShaderSource::Glsl { vertex, fragment },
        MaterialParams { pipeline_params, ..Default::default() },
    )
    .expect("the graphics driver refused the shader")
}
