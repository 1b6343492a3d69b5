//! The library as an emulator and a compiler use it, held against files that picasso made.

use std::fs;

use isa_containers::ErrorKind;
use isa_containers::shbin::{Bank, Constant, Float24, Output, Registers, Semantic, Shader, Shbin, Stage};

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/corpus/pica200");

fn corpus() -> Vec<Vec<u8>> {
    let paths = fs::read_dir(CORPUS).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        paths.filter(|path| path.extension() == Some("shbin".as_ref())).map(|path| fs::read(path).unwrap()).collect();
    assert!(files.len() >= 17);
    files
}

/// The values are those of `sprite2d.pica`.
#[test]
fn a_shader_has_what_its_source_declares() {
    let file = Shbin::parse(&fs::read(format!("{CORPUS}/sprite2d.shbin")).unwrap()).unwrap();
    let [shader] = &file.shaders[..] else { panic!("it has one shader") };
    assert_eq!((shader.stage(), shader.entry()), (Some(Stage::Vertex), 0..file.code.len() as u32));
    assert_eq!(file.code.last(), Some(&0x8800_0000));
    let uniforms: Vec<_> = shader.uniforms().map(|each| format!("{} {}", each.name, each.registers)).collect();
    assert_eq!(uniforms, ["corner v0", "uv v1", "rgba v2", "screenScale c0", "atlasWindow c1", "tint c2"]);
    let outputs: Vec<_> = shader.outputs().map(|each| (each.semantic, each.register, each.lanes)).collect();
    assert_eq!(outputs, [(Semantic::Position, 0, 15), (Semantic::TexCoord0, 1, 3), (Semantic::Color, 2, 15)]);
    let [Constant::Float { register: 95, value }] = shader.constants().collect::<Vec<_>>()[..] else { panic!() };
    let [x, y, z, w] = value.map(f32::from);
    assert_eq!([x, y, z], [0.0, 1.0, -0.5]);
    assert!((w * 255.0 - 1.0).abs() < 2e-5, "{w}");
}

#[test]
fn what_is_read_builds_picassos_file_again() {
    let mut built = 0;
    for bytes in corpus() {
        let file = Shbin::parse(&bytes).unwrap();
        assert_eq!((file.to_bytes().unwrap(), file.warnings()), (bytes.clone(), vec![]));
        let shaders = file.shaders.iter().map(|old| {
            let mut new = Shader::new(old.stage().unwrap(), old.entry());
            old.uniforms().for_each(|each| new.add_uniform(&each.name, each.registers).unwrap());
            old.outputs().for_each(|each| new.add_output(each).unwrap());
            old.constants().for_each(|each| new.add_constant(each).unwrap());
            new
        });
        let new = Shbin::new(file.code.clone(), file.descriptors.clone(), shaders.collect()).to_bytes().unwrap();
        // The input mask may have inputs that have no name.
        assert!(new.len() == bytes.len() && new.iter().zip(&bytes).filter(|(a, b)| a != b).count() <= 2);
        built += usize::from(new == bytes);
    }
    assert!(built >= 15, "only {built} came out the same");
}

#[test]
fn shaders_may_be_added_to_any_file_or_removed() {
    for mut bytes in corpus() {
        // Bytes that nothing points at make the layout one of its own.
        bytes.extend([1; 4]);
        let mut file = Shbin::parse(&bytes).unwrap();
        for count in [file.shaders.len() + 1, 1, 0] {
            file.shaders.resize(count, Shader::new(Stage::GeometryPoint, 0..1));
            let again = Shbin::parse(&file.to_bytes().unwrap()).unwrap();
            assert_eq!((&again.code, &again.shaders), (&file.code, &file.shaders));
        }
    }
}

#[test]
fn what_the_format_has_no_room_for_is_refused() {
    let mut shader = Shader::default();
    let floats = |first, last| Registers { bank: Bank::Float, first, last };
    for result in [
        shader.add_uniform("m", floats(93, 96)),
        shader.add_uniform("m", floats(3, 0)),
        shader.add_uniform("a\0b", floats(0, 0)),
        shader.add_output(Output { semantic: Semantic::Color, register: 16, lanes: 15 }),
        shader.add_output(Output { semantic: Semantic::Color, register: 0, lanes: 0 }),
        shader.add_constant(Constant::Integer { register: 4, value: [0; 4] }),
        Shbin::new(vec![], vec![], vec![Shader::default(); 4097]).to_bytes().map(drop),
    ] {
        assert_eq!(result.unwrap_err().kind(), ErrorKind::DoesNotFit);
    }
    assert_eq!(shader, Shader::default());
}

/// The bits are those that picasso 2.7.1 writes.
#[test]
fn floats_are_cut_as_picasso_cuts_them() {
    for (value, bits) in
        [(1.0, 0x3f0000), (0.1, 0x3b9999), (65535.0, 0x4efffe), (1e30, 0x7f0000), (1e-30, 0), (-0.0, 0x800000)]
    {
        assert_eq!(Float24::from_f32(value).to_bits(), bits);
    }
    assert!(Float24::from_f32(f32::NAN).to_f32().is_nan());
    for float in (0..=0x7f0000).step_by(127).flat_map(|bits| [bits, bits | 0x800000]).map(Float24::from_bits) {
        assert_eq!(Float24::from_f32(float.to_f32()), float);
    }
}
