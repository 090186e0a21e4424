#pragma once

#include "model/edit/Edit.h"

// From what the user types to an edit. Text that cannot be read throws Error.
namespace netloupe {

/// `1,224,224,3`, also with `×` or `x`, or in brackets.
/// A `?` keeps that axis of `old`.
Shape parseShape(const QString& text, const Shape& old = {});
/// Numbers apart by commas or spaces.
std::vector<double> parseNumbers(const QString& text);
/// As they are typed: all of them, without brackets.
QString numbersText(std::span<const double> numbers);

double parseNumber(const QString& text);
std::int64_t parseInteger(const QString& text);
ElementType parseType(const QString& text);
/// Zeros for `2,3,f32`, or the values of `2,f32=1,2`.
Tensor tensorFromSpec(const QString& text);

/// `other` is a feed, a tensor of the whole feed's rank, or else one item.
edit::AppendItems itemsAppended(const QString& key, std::size_t feedRank, const Entry& other);
/// The blob is named after the file.
edit::AddEntries blobImport(const QString& path, BytesPtr bytes);
edit::SetQuantization quantizationEdit(const QString& key, const QString& scales, const QString& zeroPoints);

/// A shape as parseShape() takes it, in which a symbol such as `N`, or `_`, leaves an axis open.
edit::SetInputShape inputShapeEdit(const Value& input, const QString& text);

/// Whether documents of this format can be edited and saved.
bool isEditable(const Document& document);
/// Whether it holds entries that can be added, removed and renamed.
bool isContainer(const Document& document);
/// For a document with a model: whether a package can hold it, and whether it has weights beside it.
bool canBePackaged(const Document& document);
bool hasExternalData(const Document& document);

} // namespace netloupe
