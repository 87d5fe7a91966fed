//! Hands a frame's quads to the graphics driver: one texture, so one draw call for all but the largest frames.

use crate::art::{
    atlas::{atlas, SIDE},
    canvas::Quad,
};
use macroquad::miniquad::{
    window, Bindings, BlendFactor, BlendState, BlendValue, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, FilterMode, MipmapFilterMode, PassAction, Pipeline, PipelineParams,
    RenderingBackend, ShaderMeta, ShaderSource, UniformBlockLayout, VertexAttribute, VertexFormat,
};

pub const QUADS_PER_CALL: usize = 6_000;

const _: () = assert!(SIDE == 512, "the vertex shader divides by this");

// Low precision is too coarse, on phones, to hit one pixel of the atlas.
const VERTEX_SHADER: &str = "#version 100
attribute vec4 place;
attribute vec4 tint;
varying highp vec2 uv;
varying lowp vec4 color;
void main() {
    gl_Position = vec4(place.xy, 0.0, 1.0);
    uv = place.zw / 512.0;
    color = tint / 255.0;
}";
const FRAGMENT_SHADER: &str = "#version 100
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D atlas;
void main() {
    gl_FragColor = color * texture2D(atlas, uv);
}";

#[repr(C)]
struct Vertex {
    /// In the window, then in the atlas.
    place: [f32; 4],
    tint: [u8; 4],
}

pub struct Renderer {
    pipeline: Pipeline,
    bindings: Bindings,
    vertices: Vec<[Vertex; 4]>,
}

impl Renderer {
    pub fn new(gl: &mut dyn RenderingBackend) -> Self {
        let texture = gl.new_texture_from_rgba8(SIDE as u16, SIDE as u16, atlas().pixels.as_flattened());
        gl.texture_set_filter(texture, FilterMode::Nearest, MipmapFilterMode::None);
        let indices: Vec<u16> = (0..QUADS_PER_CALL * 6)
            .map(|index| (index / 6 * 4 + [0, 1, 2, 0, 2, 3][index % 6]) as u16)
            .collect();
        let room = BufferSource::empty::<Vertex>(QUADS_PER_CALL * 4);
        let bindings = Bindings {
            vertex_buffers: vec![gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room)],
            index_buffer: gl.new_buffer(
                BufferType::IndexBuffer,
                BufferUsage::Immutable,
                BufferSource::slice(&indices),
            ),
            images: vec![texture],
        };
        Self { pipeline: pipeline(gl), bindings, vertices: Vec::new() }
    }

    pub fn draw(&mut self, gl: &mut dyn RenderingBackend, quads: &[Quad]) {
        let (width, height) = window::screen_size();
        // The first quad is the backdrop, and clearing to its colour is much cheaper than drawing it.
        let Some((backdrop, quads)) = quads.split_first() else { return };
        let [red, green, blue, _] = backdrop.color.0.map(|value| f32::from(value) / 255.0);
        gl.begin_default_pass(PassAction::clear_color(red, green, blue, 1.0));
        gl.apply_pipeline(&self.pipeline);
        for batch in quads.chunks(QUADS_PER_CALL) {
            self.vertices.clear();
            self.vertices.extend(batch.iter().map(|quad| corners(quad, 2.0 / width, 2.0 / height)));
            gl.buffer_update(self.bindings.vertex_buffers[0], BufferSource::slice(&self.vertices));
            gl.apply_bindings(&self.bindings);
            gl.draw(0, batch.len() as i32 * 6, 1);
        }
        gl.end_render_pass();
    }
}

/// Clockwise from the top left. Written out, as this runs for each quad in a build that unrolls no loop.
#[inline(always)]
fn corners(quad: &Quad, x_scale: f32, y_scale: f32) -> [Vertex; 4] {
    let (left, right) = (quad.xs[0] * x_scale - 1.0, quad.xs[1] * x_scale - 1.0);
    let (top, bottom) = (1.0 - quad.ys[0] * y_scale, 1.0 - quad.ys[1] * y_scale);
    let ([a, b, c, d], tint) = (quad.corner_texels(), quad.color.0);
    [
        Vertex { place: [left, top, a[0], a[1]], tint },
        Vertex { place: [right, top, b[0], b[1]], tint },
        Vertex { place: [right, bottom, c[0], c[1]], tint },
        Vertex { place: [left, bottom, d[0], d[1]], tint },
    ]
}

fn pipeline(gl: &mut dyn RenderingBackend) -> Pipeline {
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let meta = ShaderMeta {
        images: vec!["atlas".to_owned()],
        uniforms: UniformBlockLayout { uniforms: Vec::new() },
    };
    let Ok(shader) = gl.new_shader(source, meta) else { panic!("the graphics driver refused the shader") };
    let opacity = BlendValue::SourceAlpha;
    let over =
        BlendState::new(Equation::Add, BlendFactor::Value(opacity), BlendFactor::OneMinusValue(opacity));
    // The window stays opaque, or a browser would show the page through it.
    let unchanged = BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One);
    gl.new_pipeline(
        &[BufferLayout::default()],
        &[
            VertexAttribute::new("place", VertexFormat::Float4),
            VertexAttribute::new("tint", VertexFormat::Byte4),
        ],
        shader,
        PipelineParams { color_blend: Some(over), alpha_blend: Some(unchanged), ..Default::default() },
    )
}
