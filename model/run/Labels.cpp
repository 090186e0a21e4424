#include "model/run/Labels.h"

#include "model/core/Error.h"
#include "model/core/TextFile.h"
#include "model/core/WordTable.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"

#include <QRegularExpression>

#include <array>
#include <cmath>

namespace netloupe {
namespace {

using Names = std::map<std::int64_t, QString>;

constexpr std::int64_t maxLabelBytes = 64 << 20;
constexpr int maxTitleLines = 4;

/// Without the quotes and the empty cells that a spreadsheet adds.
QString bareLabel(QString text)
{
    static const QRegularExpression padding(R"([\s,;]+$)");
    text = text.trimmed();
    if (const qsizetype at = text.indexOf(padding); at > 0 || text.size() > 1)
        text.truncate(at < 0 ? text.size() : at);
    if (text.size() > 1 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front())
        return text.mid(1, text.size() - 2).replace("\"\"", "\"").trimmed();
    return text;
}

/// The index at the start of a line, also as a spreadsheet writes it (`3.0`, `3E+00`), and the label after
/// it.
std::optional<std::pair<std::int64_t, QString>> indexedLabel(const QString& line)
{
    static const QRegularExpression indexed(
        R"(^[\s|]*["']?(\p{Nd}+(?:\.\d+)?(?:[eE]\+?\d+)?)["']?(?:\s*[,;:|=]|[.)]?\s)(.*?)\|?$)");
    const QRegularExpressionMatch match = indexed.match(line);
    bool isNumber = false;
    const double index = match.captured(1).normalized(QString::NormalizationForm_KC).toDouble(&isNumber);
    const QString label = bareLabel(match.captured(2));
    if (!isNumber || index != std::trunc(index) || index > 1e9 || label.isEmpty())
        return std::nullopt;
    return std::pair(std::int64_t(index), label);
}

/// Empty if the lines do not start with indices. Throws Error if nearly all do.
Names indexedNames(const QStringList& lines)
{
    static const QRegularExpression wordOrNumber(R"([\p{L}\p{N}])");
    Names names;
    qsizetype above = 0;
    std::vector<qsizetype> strays;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (!lines[i].contains(wordOrNumber))
            continue;
        const auto label = indexedLabel(lines[i]);
        if (!label && names.empty())
            ++above;
        else if (!label || !names.insert(*label).second)
            strays.push_back(i);
    }
    // Labels such as "20 km/h" and "50 km/h" start with a number too, but indices start at 0 or 1.
    if (names.empty() || names.begin()->first > 1 ||
        above > std::min<qsizetype>(std::ssize(names), maxTitleLines) || 2 * strays.size() >= names.size())
        return {};
    if (!strays.empty())
        fail(Tr::tr("Line %1 (\"%2\") does not start with an index of its own, as the other lines do."),
             strays[0] + 1, lines[strays[0]].left(60));
    return names;
}

/// The rows by the index that each has in this column; empty unless these differ and start at 0 or 1.
std::map<std::int64_t, const QStringList*> rowsByIndex(std::span<const QStringList> rows, qsizetype column)
{
    std::map<std::int64_t, const QStringList*> indexed;
    for (const QStringList& row : rows) {
        const std::optional<std::int64_t> index = indexInWord(row.value(column));
        if (!index || *index < 0 || !indexed.emplace(*index, &row).second)
            return {};
    }
    if (!indexed.empty() && indexed.begin()->first > 1)
        return {};
    return indexed;
}

/// The column that its heading marks as the names, or -1.
qsizetype nameColumnOf(const QStringList& headings, const QStringList& lastRow)
{
    static const std::array patterns{QRegularExpression("^(?:display|class|label|category)? ?name$"),
                                     QRegularExpression("^(?:label|class|category)$")};
    for (const QRegularExpression& pattern : patterns) {
        for (qsizetype column = 0; column < headings.size(); ++column) {
            if (foldedWord(headings[column]).contains(pattern) && !indexInWord(lastRow.value(column)))
                return column;
        }
    }
    return -1;
}

/// For a table with headings, such as `index,mid,display_name`, or with the index after the name. Empty for
/// any other text, and where all after the first separator is the name.
Names namesInColumns(const QString& text)
{
    const std::vector<QStringList> all = rowsOfWords(text);
    std::span rows(all);
    qsizetype nameColumn = -1;
    qsizetype width = 2;
    for (std::size_t i = 0; i + 1 < all.size() && i < maxTitleLines && nameColumn < 0; ++i) {
        if (all[i].size() > 1 && !indexInWord(all[i][0]) && !indexInWord(all[i].last()))
            nameColumn = nameColumnOf(all[i], all.back());
        if (nameColumn >= 0) {
            width = all[i].size();
            rows = rows.subspan(i + 1);
        }
    }
    const bool hasHeadings = nameColumn >= 0;
    if (!hasHeadings && (rows.size() < 2 || indexInWord(rows.back()[0])))
        return {};
    nameColumn = std::max<qsizetype>(nameColumn, 0);
    Names names;
    for (qsizetype column = 0; column < width && names.empty(); ++column) {
        for (const auto& [index, row] : rowsByIndex(rows, column))
            names.emplace(index, row->value(nameColumn));
        if (!names.empty() && width == 2 && nameColumn == 1)
            return {};
    }
    if (names.empty() && hasHeadings && (width > 2 || !indexInWord(rows.back()[0]))) {
        for (const QStringList& row : rows)
            names.emplace(std::ssize(names), row.value(nameColumn));
    }
    return names;
}

Names plainNames(QStringList lines, std::int64_t classCount)
{
    for (QString& line : lines)
        line = bareLabel(line);
    while (!lines.isEmpty() && lines.back().isEmpty() && lines.size() != classCount)
        lines.pop_back();
    // An empty line may stand for a class without a name, but only if the count then comes out right.
    if (lines.size() != classCount)
        lines.removeAll(QString());
    if (lines.size() != classCount)
        lines.removeIf([](const QString& line) { return line.startsWith("# ") || line.startsWith("sep="); });
    Names names;
    for (const QString& line : lines)
        names.emplace(std::ssize(names), line);
    return names;
}

} // namespace

Labels readLabels(const ByteSource& bytes, std::int64_t classCount)
{
    const QString text = textOfFile(bytes, maxLabelBytes);
    if (text.contains(QChar(0)))
        fail(Tr::tr("This is not a text file with one label on each line."));
    const QStringList lines = text.split('\n');

    Labels labels{namesInColumns(text)};
    if (labels.names.empty())
        labels.names = indexedNames(lines);
    if (labels.names.empty())
        labels.names = plainNames(lines, classCount);
    if (labels.names.empty())
        fail(Tr::tr("The file holds no labels."));
    if (labels.names.begin()->first == 1 && labels.names.rbegin()->first == classCount) {
        Names shifted;
        for (const auto& [index, name] : labels.names)
            shifted.emplace(index - 1, name);
        labels.names = std::move(shifted);
    }
    if (std::ssize(labels.names) != classCount || labels.names.rbegin()->first >= classCount)
        labels.warning =
            formatted(Tr::tr("There are %1 labels for %2 classes, so names may be shifted. Check for "
                             "a title line or a missing background class."),
                      labels.names.size(), classCount);
    else if (text.contains(QChar::ReplacementCharacter))
        labels.warning = Tr::tr("Some labels are not valid UTF-8. Save the file as UTF-8.");
    return labels;
}

std::int64_t classCountOf(const Shape& shape)
{
    const auto last = std::find_if(shape.rbegin(), shape.rend(), [](std::int64_t size) { return size != 1; });
    return last == shape.rend() ? 1 : *last;
}

std::vector<Score> topScores(const Tensor& tensor, int count, const Labels& labels)
{
    const auto better = [](const Score& a, const Score& b) {
        return a.value != b.value ? a.value > b.value : a.index < b.index;
    };
    // A heap with the worst kept score on top.
    std::vector<Score> best;
    forEachPiece(realValues(tensor), {}, [&](std::int64_t first, std::span<const double> values) {
        for (std::int64_t i = 0; i < std::ssize(values) && count > 0; ++i) {
            if (std::isnan(values[i]) || (std::ssize(best) == count && values[i] <= best.front().value))
                continue;
            if (std::ssize(best) == count) {
                std::ranges::pop_heap(best, better);
                best.pop_back();
            }
            best.push_back({first + i, values[i]});
            std::ranges::push_heap(best, better);
        }
    });
    std::ranges::sort(best, better);
    for (Score& score : best) {
        if (const auto name = labels.names.find(score.index % classCountOf(tensor.shape));
            name != labels.names.end())
            score.label = name->second;
    }
    return best;
}

} // namespace netloupe
