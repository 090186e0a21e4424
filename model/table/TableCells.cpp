#include "model/table/TableCells.h"

#include <QRegularExpression>

#include <array>
#include <charconv>
#include <cmath>
#include <optional>

namespace netloupe {
namespace {

/// Nearly all cells are digits with perhaps a sign, a decimal mark and an exponent. Qt takes five times as
/// long.
std::optional<Cell> parseUsualCell(QStringView text, QChar decimalMark)
{
    constexpr qsizetype safeDigits = 18;
    std::array<char, 32> ascii;
    if (text.size() > std::ssize(ascii))
        return std::nullopt;
    bool isWhole = true;
    char* end = ascii.data();
    for (const QChar each : text) {
        if (each == decimalMark || each == 'e' || each == 'E')
            isWhole = false;
        else if ((each < '0' || each > '9') && each != '-' && each != '+')
            return std::nullopt;
        *end++ = each == decimalMark ? '.' : char(each.unicode());
    }
    Cell cell{isWhole ? Cell::Kind::Integer : Cell::Kind::Real};
    const auto [stop, failure] = isWhole ? std::from_chars(ascii.data(), end, cell.integer)
                                         : std::from_chars(ascii.data(), end, cell.real);
    if (failure != std::errc() || stop != end ||
        (isWhole && (text.size() > safeDigits || (cell.integer == 0 && ascii[0] == '-'))))
        return std::nullopt;
    cell.real = isWhole ? double(cell.integer) : cell.real;
    return cell;
}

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
    if (const std::optional<Cell> usual = parseUsualCell(text, decimalMark))
        return *usual;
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
