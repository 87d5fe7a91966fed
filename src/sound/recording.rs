//! 16-bit stereo sound, kept as the WAV file that quad-snd wants, so that handing it over copies nothing.

const HEADER: &[u8; 44] = b"RIFF....WAVEfmt \x10\0\0\0\x01\0\x02\0........\x04\0\x10\0data....";
const FRAME_BYTES: usize = 4;

pub struct Recording {
    rate: usize,
    wav: Vec<u8>,
}

impl Recording {
    pub fn new(rate: usize, expected_frames: usize) -> Self {
        let mut wav = Vec::with_capacity(HEADER.len() + expected_frames * FRAME_BYTES);
        wav.extend_from_slice(HEADER);
        Self { rate, wav }
    }

    /// Left and right, from -1 to 1.
    pub fn push(&mut self, [left, right]: [f32; 2]) {
        let (left, right) =
            (((left * 32768.0) as i16).to_le_bytes(), ((right * 32768.0) as i16).to_le_bytes());
        self.wav.extend_from_slice(&[left[0], left[1], right[0], right[1]]);
    }

    pub fn length(&self) -> usize {
        (self.wav.len() - HEADER.len()) / FRAME_BYTES
    }

    #[allow(dead_code, reason = "a browser resamples for itself")]
    pub fn frames(&self) -> Vec<[f32; 2]> {
        let sample = |low, high| f32::from(i16::from_le_bytes([low, high])) / 32768.0;
        let frames = self.wav[HEADER.len()..].chunks_exact(FRAME_BYTES);
        frames.map(|bytes| [sample(bytes[0], bytes[1]), sample(bytes[2], bytes[3])]).collect()
    }

    pub fn into_wav(mut self) -> Vec<u8> {
        let (file, data) = (self.wav.len() - 8, self.length() * FRAME_BYTES);
        for (at, value) in [(4, file), (24, self.rate), (28, self.rate * FRAME_BYTES), (40, data)] {
            self.wav[at..at + 4].copy_from_slice(&(value as u32).to_le_bytes());
        }
        self.wav
    }
}
