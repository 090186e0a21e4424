#include "model/core/Locale.h"

#include "model/core/Error.h"

#include <QLocale>
#include <QRegularExpression>

namespace netloupe {
namespace {

thread_local int untranslatedDepth = 0;

} // namespace

bool usesDecimalComma()
{
    return QLocale().decimalPoint() == u",";
}

QString groupedCount(std::int64_t count)
{
    QString text = QLocale(QLocale::English).toString(qint64(count));
    return usesDecimalComma() ? text.replace(',', QChar(0x202F)) : text;
}

void refuseDecimalComma(const QString& list)
{
    // A word with two commas, such as 1,2,3, can only be a list.
    static const QRegularExpression number(
        R"((?<![^\s;\[(])[-+]?(?:\d*|[1-9]\d{0,2}(?:\.\d{3})+),\d+(?:[eE][-+]?\d+)?(?=,?(?:$|[\s;\])])))");
    if (!usesDecimalComma())
        return;
    if (const QRegularExpressionMatch match = number.match(list); match.hasMatch())
        fail(Tr::tr(
                 "\"%1\" may be one number or two. Write decimals with a point, and a space between values."),
             match.captured().left(60));
}

Untranslated::Untranslated()
{
    ++untranslatedDepth;
}

Untranslated::~Untranslated()
{
    --untranslatedDepth;
}

bool Untranslated::isActive()
{
    return untranslatedDepth > 0;
}

} // namespace netloupe
