#pragma once

#include <QString>

#include <optional>

// Names and indices as people write them in tables.
namespace netloupe {

/// A word as it is compared: in one letter case and Unicode form, and with `_` as a space.
QString foldedWord(const QString& word);

/// Also as a spreadsheet writes it: `3.0`, `3,0`, `3E+00`.
std::optional<std::int64_t> indexInWord(const QString& word);

/// What a heading says that its column holds.
enum class Heading : std::uint8_t {
    Unknown,
    /// `name`, `display_name`
    Name,
    /// `label`, `class`, `target`: a class, by name or by index.
    Class,
    /// `true_class`, `ground truth`
    TrueClass,
    /// `id`, `index`
    Index,
    /// `file`, `image`
    File,
};

Heading headingOf(const QString& word);

bool isWordForTotals(const QString& word);

} // namespace netloupe
