#include "model/core/Text.h"

#include "model/core/Locale.h"

#include <QCoreApplication>
#include <QLocale>

#include <array>
#include <charconv>
#include <cmath>

namespace netloupe {
namespace {

template <class Float>
QString shortestText(Float number)
{
    if (std::isnan(number))
        return QStringLiteral("nan");
    std::array<char, 32> buffer{};
    const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number).ptr;
    return QString::fromLatin1(buffer.data(), end - buffer.data());
}

} // namespace

QString Tr::tr(const char* text, const char* disambiguation, int n)
{
    // No catalogue has the empty context.
    return QCoreApplication::translate(Untranslated::isActive() ? "" : "Tr", text, disambiguation, n);
}

QString toText(double number)
{
    return shortestText(number);
}

QString toText(float number)
{
    return shortestText(number);
}

QString toText(const std::vector<std::int64_t>& numbers)
{
    QString text;
    for (const std::int64_t number : numbers)
        text += (text.isEmpty() ? "" : ",") + QString::number(number);
    return '[' + text + ']';
}

QString bytesText(std::int64_t bytes)
{
    if (bytes == 1)
        return Tr::tr("1 byte");
    return bytes < 1024 ? formatted(Tr::tr("%1 bytes"), bytes) : QLocale::c().formattedDataSize(bytes, 1);
}

} // namespace netloupe
