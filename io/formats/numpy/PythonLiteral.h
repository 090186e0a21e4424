#pragma once

#include <QString>

#include <vector>

namespace netloupe {

/// As much of a Python literal as an npy header uses.
struct PythonLiteral {
    enum class Kind : std::uint8_t { Word, Text, Sequence, Dictionary };

    Kind kind = Kind::Word;
    /// The content of a string, or a number or constant as it is spelt.
    QString text;
    /// The items of a list or tuple; the keys and values of a dictionary in turns.
    std::vector<PythonLiteral> items;

    /// Throws Error if `source` is not a literal. Nothing is evaluated.
    static PythonLiteral parse(QStringView source);

    /// Throws Error if this is not a dictionary with that key.
    const PythonLiteral& at(QLatin1String key) const;
};

} // namespace netloupe
