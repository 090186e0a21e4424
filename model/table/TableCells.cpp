#include "model/table/TableCells.h"

#include <QRegularExpression>

#include <cmath>

namespace netloupe {
namespace {

Cell parsePlainCell(QStringView text)
{
    bool isNumber = false;
    if (const std::int64_t integer = text.toLongLong(&isNumber);
        isNumber && (integer != 0 || !text.startsWith('-')))
        return {Cell::Kind::Integer, double(integer), integer};
    if (const std::uint64_t large = text.size() >= 19 ? text.toULongLong(&isNumber) : 0;
        isNumber && large > 0)
        return {Cell::Kind::Unsigned, double(large), std::int64_t(large)};
    const double real = text.toDouble(&isNumber);
    return {isNumber ? Cell::Kind::Real : Cell::Kind::Text, real};
}

} // namespace

Cell parseCell(QStringView text, QChar decimalMark)
{
    if (decimalMark == '.' || !text.contains('.')) {
        if (const Cell cell = parsePlainCell(text); cell.isNumber())
            return cell;
    }
    QString word = text.toString().toLower();
    static const QStringList missing{"", "na", "n/a", "<na>", "#n/a", "#nv", "null", "none"};
    static const QRegularExpression spreadsheetError(R"(^#[a-z/0]+[!?]$)");
    if (missing.contains(word) || word.contains(spreadsheetError))
        return {Cell::Kind::Missing, NAN};
    if (word == "true" || word == "false")
        return parsePlainCell(word == "true" ? u"1" : u"0");
    constexpr QChar minusSign(0x2212);
    word.replace(minusSign, '-').replace("infinity", "inf").replace("-nan", "nan");
    static const QRegularExpression grouped(
        R"(^[+-]?[1-9]\d{0,2}([.,'’\h])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d*)?$)");
    if (const QString mark = grouped.match(word).captured(1); !mark.isEmpty() && mark != decimalMark)
        word.remove(mark);
    if (word.contains(decimalMark == '.' ? ',' : '.'))
        return {};
    return parsePlainCell(word.replace(decimalMark, '.'));
}

bool isNumberCell(QStringView text)
{
    return parseCell(text, '.').isNumber() || parseCell(text, ',').isNumber();
}

bool isTextCell(QStringView text)
{
    return parseCell(text, '.').kind == Cell::Kind::Text && !parseCell(text, ',').isNumber();
}

} // namespace netloupe
