//! A setting's value as numbers: its kind, and then its parts. No kind can hold an object or code.

use godot::prelude::*;

const NOTHING: f64 = 0.0;
const BOOL: f64 = 1.0;
const INT: f64 = 2.0;
const FLOAT: f64 = 3.0;
const VECTOR_2: f64 = 4.0;
const VECTOR_3: f64 = 5.0;
const BASIS: f64 = 6.0;
const NAME: f64 = 7.0;
const NODE: f64 = 8.0;
const NODES: f64 = 9.0;
const POINTS: f64 = 10.0;
const FLOATS: f64 = 11.0;

/// `None` for a kind that is not recorded, such as a resource.
pub fn to_numbers(
    value: &Variant,
    mut number_of: impl FnMut(Gd<Node>) -> usize,
) -> Option<Vec<f64>> {
    let reals = |parts: &[real]| Vec::from_iter(parts.iter().copied().map(f64::from));
    let (kind, parts) = match value.get_type() {
        VariantType::BOOL => (BOOL, vec![value.booleanize().into()]),
        VariantType::INT => (INT, vec![value.to::<i64>() as f64]),
        VariantType::FLOAT => (FLOAT, vec![value.to()]),
        VariantType::VECTOR2 => (VECTOR_2, reals(&value.to::<Vector2>().to_array())),
        VariantType::VECTOR3 => (VECTOR_3, reals(&value.to::<Vector3>().to_array())),
        VariantType::BASIS => (
            BASIS,
            reals(
                value
                    .to::<Basis>()
                    .rows
                    .map(|it| it.to_array())
                    .as_flattened(),
            ),
        ),
        VariantType::STRING_NAME => (NAME, value.to_string().bytes().map(f64::from).collect()),
        VariantType::NIL | VariantType::OBJECT if !value.booleanize() => (NOTHING, vec![]),
        VariantType::OBJECT => (NODE, vec![number_of(value.try_to().ok()?) as f64]),
        VariantType::ARRAY => {
            let entries = value.try_to::<AnyArray>().ok()?;
            (
                NODES,
                entries
                    .iter_shared()
                    .map(|it| it.try_to().map_or(0, &mut number_of) as f64)
                    .collect(),
            )
        }
        VariantType::PACKED_VECTOR2_ARRAY => (
            POINTS,
            value
                .to::<PackedVector2Array>()
                .as_slice()
                .iter()
                .flat_map(|it| reals(&it.to_array()))
                .collect(),
        ),
        VariantType::PACKED_FLOAT32_ARRAY => {
            (FLOATS, reals(value.to::<PackedFloat32Array>().as_slice()))
        }
        _ => return None,
    };
    Some([vec![kind], parts].concat())
}

pub fn from_numbers(
    numbers: &[f64],
    mut node: impl FnMut(usize) -> Option<Gd<Node>>,
) -> Option<Variant> {
    let (kind, parts) = numbers.split_first()?;
    let vector = |it: &[f64]| Vector3::new(it[0] as real, it[1] as real, it[2] as real);
    let point = |it: &[f64]| Vector2::new(it[0] as real, it[1] as real);
    Some(match (*kind, parts.len()) {
        (NOTHING, 0) => Variant::nil(),
        (BOOL, 1) => (parts[0] != 0.0).to_variant(),
        (INT, 1) => (parts[0] as i64).to_variant(),
        (FLOAT, 1) => parts[0].to_variant(),
        (VECTOR_2, 2) => point(parts).to_variant(),
        (VECTOR_3, 3) => vector(parts).to_variant(),
        (BASIS, 9) => {
            Basis::from_rows(vector(parts), vector(&parts[3..]), vector(&parts[6..])).to_variant()
        }
        (NAME, _) => StringName::from(
            &String::from_utf8(parts.iter().map(|it| (*it as u8).max(1)).collect()).ok()?,
        )
        .to_variant(),
        (NODE, 1) => node(parts[0] as usize)?.to_variant(),
        (NODES, _) => {
            VarArray::from_iter(parts.iter().map(|it| node(*it as usize).to_variant())).to_variant()
        }
        (POINTS, _) => PackedVector2Array::from_iter(parts.chunks_exact(2).map(point)).to_variant(),
        (FLOATS, _) => {
            PackedFloat32Array::from_iter(parts.iter().map(|it| *it as f32)).to_variant()
        }
        _ => return None,
    })
}

/// Whether the numbers stand for nodes, whose marks mean nothing in another process.
pub fn has_nodes(numbers: &[f64]) -> bool {
    matches!(numbers.first(), Some(&(NOTHING | NODE | NODES)))
}
