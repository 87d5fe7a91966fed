//! Hands a frame's quads to macroquad: one texture, so one draw call for all but the largest frames.

use crate::art::{
    atlas::{atlas, SIDE},
    canvas::Quad,
};
use macroquad::{
    material::{gl_use_material, load_material, Material, MaterialParams},
    math::{vec2, vec3, Vec4},
    miniquad::{window, BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource},
    models::{draw_mesh, Mesh, Vertex},
    texture::{FilterMode, Texture2D},
};

pub const QUADS_PER_CALL: usize = 6_000;

// macroquad's own shader passes texture coordinates at low precision, which on phones is too
// coarse to hit one pixel of the atlas.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 color;
void main() {
    gl_Position = vec4(position, 1.0);
    uv = texcoord;
    color = color0 / 255.0;
}";
const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

pub struct Renderer {
    mesh: Mesh,
    material: Material,
}

impl Renderer {
    pub fn new() -> Self {
        let texture = Texture2D::from_rgba8(SIDE as u16, SIDE as u16, atlas().pixels.as_flattened());
        texture.set_filter(FilterMode::Nearest);
        let opacity = BlendValue::SourceAlpha;
        let pipeline_params = PipelineParams {
            color_blend: Some(BlendState::new(
                Equation::Add,
                BlendFactor::Value(opacity),
                BlendFactor::OneMinusValue(opacity),
            )),
            // The window stays opaque, or a browser would show the page through it.
            alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
            ..Default::default()
        };
        let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let Ok(material) = load_material(shader, MaterialParams { pipeline_params, ..Default::default() })
        else {
            panic!("the graphics driver refused the shader");
        };
        Self { mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture) }, material }
    }

    pub fn draw(&mut self, quads: &[Quad]) {
        let (width, height) = window::screen_size();
        gl_use_material(&self.material);
        for batch in quads.chunks(QUADS_PER_CALL) {
            self.mesh.vertices.clear();
            for quad in batch {
                self.mesh.vertices.extend([(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y): (usize, usize)| {
                    let [u, v] = quad.texel(x as f32, y as f32);
                    Vertex {
                        position: vec3(2.0 * quad.xs[x] / width - 1.0, 1.0 - 2.0 * quad.ys[y] / height, 0.0),
                        uv: vec2(u, v) / SIDE as f32,
                        color: quad.color.0,
                        normal: Vec4::ZERO,
                    }
                }));
            }
            self.mesh.indices.truncate(batch.len() * 6);
            for quad in self.mesh.indices.len() / 6..batch.len() {
                self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| quad as u16 * 4 + corner));
            }
            draw_mesh(&self.mesh);
        }
    }
}
