//! Encodes a recording as a GIF small enough for the top of the README.

use std::borrow::Cow;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::RgbaImage;
use image::imageops::{self, FilterType};

const WIDEST: u32 = 1024;
/// The one palette index that is no colour: the pixel stays as in the frame before.
const UNCHANGED: u8 = 255;

/// Godot records 30 frames a second. Every other one is enough.
const FPS: usize = 15;

fn main() -> Result<()> {
    let argument = |index| {
        env::args_os()
            .nth(index)
            .context("usage: encode-gif FOLDER GIF")
    };
    let (folder, path) = (argument(1)?, PathBuf::from(argument(2)?));
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut pictures = entries.collect::<Result<Vec<_>>>()?;
    pictures.retain(|file| file.extension().is_some_and(|kind| kind == "png"));
    // The names are numbered with leading zeros.
    pictures.sort();
    let frames = pictures.iter().step_by(2);
    let frames = frames.map(|png| Ok(shrink(&image::open(png)?.into_rgba8())));
    let gif = encode(&frames.collect::<Result<Vec<_>>>()?, FPS)?;
    fs::write(&path, &gif).with_context(|| format!("cannot write {}", path.display()))?;
    println!("Wrote {}, {} kB", path.display(), gif.len() / 1000);
    Ok(())
}

/// Shrinks by a whole factor, which keeps pixel art even.
fn shrink(frame: &RgbaImage) -> RgbaImage {
    let factor = frame.width().div_ceil(WIDEST);
    let (width, height) = (frame.width() / factor, frame.height() / factor);
    imageops::resize(frame, width, height, FilterType::Nearest)
}

/// All frames share a palette, so that colours do not flicker and unchanged pixels can be left out.
fn encode(frames: &[RgbaImage], fps: usize) -> Result<Vec<u8>> {
    let first = frames.first().context("no frame was recorded")?;
    let (width, height) = (first.width().try_into()?, first.height().try_into()?);
    let sample = frames.iter().step_by(frames.len().div_ceil(30));
    let sample: Vec<u8> = sample.flat_map(|frame| frame.iter().copied()).collect();
    let palette = NeuQuant::new(1, UNCHANGED.into(), &sample);

    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = vec![UNCHANGED; first.len() / 4];
    for (index, frame) in frames.iter().enumerate() {
        let changes = frame.pixels().zip(&mut shown).map(|(pixel, shown)| {
            let colour = palette.index_of(&pixel.0) as u8;
            let before = std::mem::replace(shown, colour);
            if before == colour { UNCHANGED } else { colour }
        });
        // Delays are whole hundredths of a second, so they alternate to keep time.
        let time = |index: usize| index * 100 / fps;
        encoder.write_frame(&Frame {
            width,
            height,
            delay: (time(index + 1) - time(index)) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(changes.collect()),
            ..Frame::default()
        })?;
    }
    Ok(encoder.into_inner()?)
}

#[cfg(test)]
mod tests {
    use image::codecs::gif::GifDecoder;
    use image::{AnimationDecoder, Rgba};

    use super::*;

    #[test]
    fn a_recording_plays_back_with_its_colours_and_length() {
        let colours = [Rgba([200, 40, 40, 255]), Rgba([20, 30, 90, 255])];
        let stripe = |at| RgbaImage::from_fn(90, 90, |x, _| colours[usize::from(x / 30 == at)]);
        let frames = [stripe(0), stripe(1), stripe(2)];
        let gif = std::io::Cursor::new(encode(&frames, 15).unwrap());
        let played = GifDecoder::new(gif).unwrap().into_frames();
        let played = played.collect_frames().unwrap();

        let milliseconds = played.iter().map(|frame| frame.delay().numer_denom_ms().0);
        assert_eq!(milliseconds.sum::<u32>(), 200);
        for (played, frame) in played.iter().zip(&frames) {
            let mut pairs = played.buffer().iter().zip(frame.iter());
            assert!(pairs.all(|(a, b)| a.abs_diff(*b) <= 2));
        }
    }
}
