#pragma once

#include <QString>

// Numbers as programs and spreadsheets write them.
namespace netloupe {

struct Cell {
    enum class Kind : std::uint8_t { Missing, Text, Integer, Unsigned, Real };

    Kind kind = Kind::Text;
    double real = 0;
    /// The bits of an Unsigned, which is too large for int64.
    std::int64_t integer = 0;

    bool isNumber() const { return kind >= Kind::Integer; }
};

/// The cell as a number with this decimal mark, where the other mark may group thousands.
Cell parseCell(QStringView text, QChar decimalMark);

/// With either decimal mark.
bool isNumberCell(QStringView text);
/// Neither a number nor a way to say that one is missing.
bool isTextCell(QStringView text);

} // namespace netloupe
