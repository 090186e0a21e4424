#include "model/run/Labels.h"

#include "model/core/Bytes.h"
#include "model/core/Error.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"

#include <QRegularExpression>
#include <QTextStream>

#include <cmath>

namespace netloupe {
namespace {

using Names = std::map<std::int64_t, QString>;

constexpr std::int64_t maxLabelBytes = 64 << 20;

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
    if (names.empty() || names.begin()->first > 1 || above > std::min<qsizetype>(std::ssize(names), 4) ||
        2 * strays.size() >= names.size())
        return {};
    if (!strays.empty())
        fail(Tr::tr("Line %1 (\"%2\") does not start with an index of its own, as the other lines do."),
             strays[0] + 1, lines[strays[0]].left(60));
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
    if (bytes.size() > maxLabelBytes)
        fail(Tr::tr("A label file may be at most %1."), bytesText(maxLabelBytes));
    const QString text = QTextStream(bytes.read(0, bytes.size())).readAll();
    if (text.contains(QChar(0)))
        fail(Tr::tr("This is not a text file with one label on each line."));
    const QStringList lines = text.split(QRegularExpression("\r\n|[\r\n]"));

    Labels labels{indexedNames(lines)};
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
