#pragma once

#include "model/input/Dimension.h"
#include "model/tensor/Array.h"

// The text form of types, shapes and inputs, compatible with tract's command line. Bad text throws Error.
namespace netloupe {

/// `1,3,224,224,f32`, `_,S`, `F32`, the older `1x3x8xf32`, or nothing.
struct TensorSpec {
    std::optional<ElementType> type;
    /// Empty when nothing is said; a type alone is a scalar.
    std::optional<std::vector<Dimension>> dimensions;
    QStringList warnings;
};

TensorSpec parseSpec(const QString& text);

/// tract's and numpy's spellings, in any letter case: `f32`, `float32`, `tdim`.
std::optional<ElementType> parseElementType(const QString& text);

/// The shape that holds `count` elements. One open dimension is deduced, and binds its symbol.
Shape shapeForCount(const TensorSpec& spec, std::int64_t count, Symbols& symbols);

/// Checks that `shape` fits the spec, and binds its symbols.
void bindShape(const TensorSpec& spec, const Shape& shape, Symbols& symbols);

/// `[NAME:]@SOURCE` or `[NAME:]SPEC[=VALUE,...]`.
struct InputSpec {
    QString name;
    /// What follows the `@`, whole: only the file system can tell where the path ends and a key begins.
    QString source;
    TensorSpec spec;
    std::optional<Array> values;
};

InputSpec parseInput(const QString& text);

/// One element for each word. Throws Error if their number does not fit the shape.
Array parseValues(ElementType type, const Shape& shape, const QStringList& words);

/// `S=8, N=1`
Symbols parseSymbols(const QString& text);

/// One number, or one for each colour channel, apart by commas or spaces; none for empty text.
std::vector<double> parseChannelNumbers(const QString& text);

} // namespace netloupe
