#pragma once

#include <QString>

#include <concepts>
#include <cstdint>
#include <vector>

namespace netloupe {

/// The one translation context of the project: `Tr::tr("Open")`.
struct Tr {
    static QString tr(const char* text, const char* disambiguation = nullptr, int n = -1);
};

inline QString toText(const QString& text)
{
    return text;
}
/// The shortest text that reads back as the same number, whatever the locale.
QString toText(double number);
QString toText(float number);
template <std::integral T>
QString toText(T number)
{
    return QString::number(number);
}
/// A shape or an index: `[1,224,224,3]`.
QString toText(const std::vector<std::int64_t>& numbers);

/// Fills %1, %2... in one pass, so that a `%1` inside a name from a file stays as it is.
template <class... Arguments>
QString formatted(const QString& pattern, const Arguments&... arguments)
{
    if constexpr (sizeof...(Arguments) == 0)
        return pattern;
    else
        return pattern.arg(toText(arguments)...);
}

/// For people: `3.4 MiB`.
QString bytesText(std::int64_t bytes);

} // namespace netloupe
