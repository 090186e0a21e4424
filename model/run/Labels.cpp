#include "model/run/Labels.h"

#include "model/core/Error.h"
#include "model/core/TextFile.h"
#include "model/run/LabelTrees.h"
#include "model/table/Table.h"
#include "model/table/Words.h"
#include "model/tensor/Conversions.h"
#include "model/tensor/Statistics.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <functional>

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

struct IndexedLine {
    std::int64_t index = 0;
    QString label;
    /// Only a space follows the number, as it would in `3 stars`.
    bool mayBeOneName = false;
};

/// The index at the start of a line, also as a spreadsheet writes it (`3.0`, `3E+00`), and the label after
/// it.
std::optional<IndexedLine> indexedLabel(const QString& line)
{
    static const QRegularExpression indexed(
        R"(^[\s|]*["']?(\p{Nd}+(?:\.\d+)?(?:[eE]\+?\d+)?)["']?(\s*[,;:|=\t]|[.)]?\s)(.*?)\|?$)",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = indexed.match(line);
    const std::optional<std::int64_t> index = indexInWord(match.captured(1));
    const QString label = bareLabel(match.captured(3));
    if (!index || label.isEmpty())
        return std::nullopt;
    return IndexedLine{*index, label,
                       match.captured(2).simplified().isEmpty() && !match.captured(2).contains('\t')};
}

/// `1 star` and `2 stars` differ by their numbers alone.
bool differByThemselves(const Names& names)
{
    QSet<QString> stems;
    for (const auto& [index, name] : names)
        stems << foldedWord(name.endsWith('s') ? name.chopped(1) : name);
    return 4 * stems.size() > 3 * std::ssize(names);
}

/// For lines such as `owl 2`. Empty unless the numbers are all the indices, in another order than the lines'.
Names namesBeforeIndices(const QStringList& lines)
{
    Names names;
    bool isInOrder = true;
    for (const QString& line : lines) {
        const std::optional<std::int64_t> index = indexInWord(line.section(' ', -1));
        if (!index || !line.contains(' ') ||
            !names.emplace(*index, line.section(' ', 0, -2).trimmed()).second)
            return {};
        isInOrder = isInOrder && *index == names.rbegin()->first;
    }
    return !isInOrder && names.begin()->first == 0 && names.rbegin()->first + 1 == lines.size() &&
                   differByThemselves(names)
               ? names
               : Names();
}

class LabelReader {
public:
    LabelReader(const QString& text, std::int64_t classCount, const TableOptions& options)
        : m_classCount(classCount), m_options(options),
          m_table(text, Table::Content::Words, options, {classCount}), m_lines(text.split('\n'))
    {
    }

    Names read()
    {
        if (Names names = namesInColumns(); !names.empty())
            return names;
        if (Names names = m_options.separator == QChar('\n') ? Names() : indexedNames(); !names.empty())
            return names;
        return plainNames();
    }

    QStringList warnings;

private:
    /// The column that the options or its heading mark as the names.
    std::optional<std::size_t> markedColumn() const
    {
        if (const std::vector<std::size_t> chosen = m_table.chosenColumns(); !chosen.empty())
            return chosen.back();
        for (const Heading wanted : {Heading::Name, Heading::Class}) {
            for (std::size_t column = 0; column < m_table.columns().size(); ++column) {
                if (headingOf(m_table.headings().value(qsizetype(column))) == wanted &&
                    (m_table.columns()[column] == Table::Column::Text || wanted == Heading::Name))
                    return column;
            }
        }
        return std::nullopt;
    }

    /// The rows by the index that each has in this column; empty unless these differ and start at 0 or 1.
    static std::map<std::int64_t, const TableRow*> rowsByIndex(std::span<const TableRow> rows,
                                                               std::size_t column)
    {
        std::map<std::int64_t, const TableRow*> indexed;
        for (const TableRow& row : rows) {
            const std::optional<std::int64_t> index = indexInWord(row.cell(column).toString());
            if (!index || *index < 0 || !indexed.emplace(*index, &row).second)
                return {};
        }
        if (!indexed.empty() && indexed.begin()->first > 1)
            return {};
        return indexed;
    }

    /// A column whose heading says that it is the index comes before others that could be.
    std::map<std::int64_t, const TableRow*> rowsByBestIndex(std::span<const TableRow> rows,
                                                            std::size_t nameColumn) const
    {
        for (const bool needsHeading : {true, false}) {
            for (std::size_t column = 0; column < m_table.columns().size(); ++column) {
                const Heading heading = headingOf(m_table.headings().value(qsizetype(column)));
                if (column == nameColumn ||
                    (needsHeading && heading != Heading::Index && heading != Heading::Class))
                    continue;
                if (auto indexed = rowsByIndex(rows, column); !indexed.empty())
                    return indexed;
            }
        }
        return {};
    }

    /// Empty for a list, and where all after the index is the name, since that may hold the separator.
    Names namesInColumns()
    {
        const std::vector<Table::Column>& columns = m_table.columns();
        const std::optional<std::size_t> marked = markedColumn();
        const auto firstText = std::size_t(std::ranges::find(columns, Table::Column::Text) - columns.begin());
        const std::size_t nameColumn = marked.value_or(firstText);
        const auto named = std::ranges::count_if(m_table.headings(), std::not_fn(&QString::isEmpty));
        const bool isList = named < 2 && (std::ranges::count(columns, Table::Column::Numbers) == 0 ||
                                          std::ranges::count(columns, Table::Column::Text) == 0);
        if (m_options.columns.isEmpty() && (isList || nameColumn >= columns.size()))
            return {};
        std::vector<TableRow> rows;
        m_table.forEachRow([&](const TableRow& row) { rows.push_back(row); });
        const bool followsIndex = nameColumn == 1 && columns[0] == Table::Column::Numbers;
        const auto runsOn = [](const TableRow& row) { return !row.cell(2).isEmpty(); };
        if (m_options.columns.isEmpty() && followsIndex && named <= 2 &&
            (named < 2 || std::ranges::any_of(rows, runsOn)))
            return {};
        Names names;
        for (const auto& [index, row] : rowsByBestIndex(rows, nameColumn))
            names.emplace(index, wordOf(row->cell(nameColumn)));
        if (names.empty()) {
            if (!marked && named == 0)
                return {};
            for (const TableRow& row : rows)
                names.emplace(std::ssize(names), wordOf(row.cell(nameColumn)));
            if (std::ranges::count(columns, Table::Column::Numbers) > 0 && m_options.columns.isEmpty())
                warnings << Tr::tr("No column numbers the classes from 0 or 1, so they are taken in the "
                                   "order of the lines.");
        }
        warnings << m_table.warnings;
        if (!marked && std::ranges::count(columns, Table::Column::Text) > 1)
            warnings << formatted(Tr::tr("The names are taken from column %1 (--columns)."), nameColumn + 1);
        return names;
    }

    /// Empty if the lines do not start with indices. Throws Error if nearly all do.
    Names indexedNames()
    {
        static const QRegularExpression wordOrNumber(R"([\p{L}\p{N}])");
        Names names;
        qsizetype above = 0;
        std::vector<qsizetype> strays;
        bool mayBeNames = !m_options.separator;
        bool isInOrder = true;
        for (qsizetype i = m_options.headerLine ? m_table.startLine() - 1 : 0; i < m_lines.size(); ++i) {
            if (!m_lines[i].contains(wordOrNumber) || m_lines[i].startsWith("# "))
                continue;
            const std::optional<IndexedLine> line = indexedLabel(m_lines[i]);
            if (!line && names.empty()) {
                ++above;
            } else if (!line || !names.emplace(line->index, line->label).second) {
                strays.push_back(i);
            } else {
                mayBeNames = mayBeNames && line->mayBeOneName;
                isInOrder = isInOrder && line->index == names.rbegin()->first;
            }
        }
        // Labels such as "20 km/h" and "50 km/h" start with a number too, but indices start at 0 or 1.
        if (names.empty() || names.begin()->first > 1 ||
            above > std::min<qsizetype>(std::ssize(names), maxTitleLines) ||
            2 * strays.size() >= names.size())
            return {};
        const bool hasLineForEachClass = std::ssize(names) + above + std::ssize(strays) == m_classCount;
        const bool spanClasses = names.rbegin()->first - names.begin()->first + 1 == m_classCount;
        const bool isWhole = above == 0 && strays.empty();
        if (hasLineForEachClass && !spanClasses && !m_options.separator &&
            (isWhole || (mayBeNames && !differByThemselves(names)))) {
            if (!mayBeNames)
                warnings << Tr::tr("No column numbers the classes from 0 or 1, so they are taken in the "
                                   "order of the lines.");
            return {};
        }
        if (mayBeNames && !areIndices(names, isInOrder))
            return {};
        if (!strays.empty())
            fail(Tr::tr("Line %1 (\"%2\") does not start with an index of its own, as the other lines do."),
                 strays[0] + 1, m_lines[strays[0]].left(60));
        return names;
    }

    /// For numbers that only a space parts from the rest of their lines.
    bool areIndices(const Names& names, bool isInOrder)
    {
        if (!differByThemselves(names)) {
            if (!isInOrder)
                warnings << Tr::tr("The numbers that start the lines are read as part of the names, not as "
                                   "indices (--separator space).");
            return false;
        }
        if (names.begin()->first != 0 || !isInOrder)
            warnings << Tr::tr(
                "The numbers that start the lines are read as indices, not as part of the names "
                "(--separator none).");
        return true;
    }

    Names plainNames()
    {
        // In a list, a line is passed over only if it is a known heading, or the count asks for it.
        const bool hasHeader = m_options.headerLine ||
                               (!m_table.headings().isEmpty() &&
                                (m_classCount > 0 || headingOf(m_table.headings()[0]) != Heading::Unknown));
        QStringList lines = m_lines.mid(hasHeader ? m_table.startLine() - 1 : 0);
        warnings << (hasHeader || m_table.startLine() == 1 ? m_table.warnings : QStringList());
        for (QString& line : lines)
            line = bareLabel(line);
        while (!lines.isEmpty() && lines.back().isEmpty() && lines.size() != m_classCount)
            lines.pop_back();
        // An empty line may stand for a class without a name, but only if the count then comes out right.
        if (lines.size() != m_classCount)
            lines.removeAll(QString());
        if (lines.size() != m_classCount)
            lines.removeIf(
                [](const QString& line) { return line.startsWith("# ") || line.startsWith("sep="); });
        if (lines.size() == 1 && m_classCount > 1 && std::ssize(m_table.columns()) == m_classCount) {
            lines.clear();
            for (const QStringView cell : m_table.sample().back().cells)
                lines << bareLabel(wordOf(cell));
        }
        if (Names names = m_options.separator ? Names() : namesBeforeIndices(lines); !names.empty()) {
            warnings << Tr::tr("The numbers that end the lines are read as indices, not as part of the names "
                               "(--separator none).");
            return names;
        }
        Names names;
        for (QString& line : lines)
            names.emplace(std::ssize(names), line.replace('\t', ' '));
        return names;
    }

    std::int64_t m_classCount;
    const TableOptions& m_options;
    Table m_table;
    QStringList m_lines;
};

QString labelTextOf(const ByteSource& bytes)
{
    const QString text = textOfFile(bytes, maxLabelBytes);
    if (text.contains(QChar(0)))
        fail(Tr::tr("This is not a text file with one label on each line."));
    return text;
}

} // namespace

Labels readLabels(const ByteSource& bytes, std::int64_t classCount, const TableOptions& options)
{
    static const QRegularExpression fence(R"(^```\w*\h*$)", QRegularExpression::MultilineOption);
    const QString text = labelTextOf(bytes).remove(fence);
    static const QRegularExpression labelMap(R"(^item\h*:?\h*\{)", QRegularExpression::MultilineOption);
    if (text.contains(labelMap))
        fail(Tr::tr("This is a label map of TensorFlow, whose ids need not be the model's indices. Give the "
                    "names one a line, in the model's order."));
    QStringList warnings;
    Labels labels{options.separator == QChar('\n') ? Names() : namesInTree(text)};
    if (labels.names.empty()) {
        LabelReader reader(text, classCount, options);
        labels.names = reader.read();
        warnings = reader.warnings;
    }
    if (std::ranges::all_of(labels.names, [](const auto& label) { return label.second.isEmpty(); }))
        fail(Tr::tr("The file holds no labels."));
    if (labels.names.begin()->first == 1 && labels.names.rbegin()->first == classCount) {
        Names shifted;
        for (const auto& [index, name] : labels.names)
            shifted.emplace(index - 1, name);
        labels.names = std::move(shifted);
    }
    if (classCount > 0 && !labels.cover(classCount))
        warnings << formatted(Tr::tr("There are %1 labels for %2 classes, so names may be shifted. Check for "
                                     "a title line or a missing background class."),
                              labels.names.size(), classCount);
    if (text.contains(QChar::ReplacementCharacter))
        warnings << Tr::tr("Some labels are not valid UTF-8. Save the file as UTF-8.");
    labels.warning = warnings.join(' ');
    return labels;
}

Labels readAttachedLabels(const ByteSource& bytes, std::int64_t classCount)
{
    QStringList lines = labelTextOf(bytes).split('\n');
    while (!lines.isEmpty() && lines.back().trimmed().isEmpty() && lines.size() != classCount)
        lines.pop_back();
    if (classCount > 0 && lines.size() != classCount)
        return readLabels(bytes, classCount);
    Labels labels;
    for (const QString& line : lines)
        labels.names.emplace(std::ssize(labels.names), line.trimmed());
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
