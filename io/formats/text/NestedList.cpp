#include "io/formats/text/NestedList.h"

#include "io/formats/text/CellValues.h"
#include "model/core/Error.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

class NestedListReader {
public:
    Tensor read(QStringView text, const Progress& progress)
    {
        const auto endsNumber = [](QChar character) {
            return character.isSpace() || character == ',' || character == '[' || character == ']';
        };
        const qsizetype start = text.indexOf('[');
        m_line += text.first(start).count('\n');
        for (qsizetype at = start; at < text.size(); ++at) {
            if (text[at] == '\n' && ++m_line % 1024 == 0)
                progress.report(at, text.size());
            if (text[at] == '[') {
                open();
            } else if (text[at] == ']' && m_counts.size() > 1) {
                close();
            } else if (m_counts.size() == 1 && isEnding(text.sliced(at))) {
                break;
            } else if (!text[at].isSpace() && text[at] != ',') {
                const qsizetype end =
                    std::find_if(text.begin() + at + 1, text.end(), endsNumber) - text.begin();
                addNumber(text.sliced(at, end - at));
                at = end - 1;
            }
        }
        if (m_counts.size() > 1)
            fail(Tr::tr("Line %1: a bracket is not closed."), m_line);
        if (m_counts[0] > 1)
            m_shape.insert(m_shape.begin(), m_counts[0]);
        return m_values.tensor(m_shape);
    }

private:
    /// What closes `array(`, perhaps after its `dtype=`.
    static bool isEnding(QStringView rest)
    {
        static const QRegularExpression ending(R"(^(?:,\s*\w+=[^\n]*)?\)?;?\s*$)");
        return rest.size() < 200 && ending.match(rest.toString()).hasMatch();
    }

    [[noreturn]] void failAsUneven() const
    {
        fail(Tr::tr("Line %1: the lists differ in length or depth."), m_line);
    }

    void open()
    {
        if (std::ssize(m_counts) >= maxRank || m_counts.size() > m_numberDepth)
            failAsUneven();
        ++m_counts.back();
        m_counts.push_back(0);
        m_shape.resize(std::max(m_shape.size(), m_counts.size() - 1), -1);
    }

    void close()
    {
        std::int64_t& size = m_shape[m_counts.size() - 2];
        if (size >= 0 && size != m_counts.back())
            failAsUneven();
        size = m_counts.back();
        m_counts.pop_back();
    }

    void addNumber(QStringView word)
    {
        const Cell cell = parseCell(word, '.');
        if (!cell.isNumber())
            fail(Tr::tr("Line %1: \"%2\" is not a number."), m_line, word.left(40).toString());
        if (m_counts.size() - 1 != m_shape.size())
            failAsUneven();
        m_numberDepth = m_shape.size();
        ++m_counts.back();
        m_values.add(cell, m_line);
    }

    std::int64_t m_line = 1;
    /// The members so far of the text itself, and of each open list.
    Shape m_counts{0};
    /// -1 until a list of that depth has closed.
    Shape m_shape;
    std::size_t m_numberDepth = SIZE_MAX;
    CellValues m_values;
};

} // namespace

bool isNestedList(QStringView text)
{
    static const QRegularExpression start(
        R"(^\s*(?:[\w.]+\()?\[[\[\s]*(?:[-+]?(?:\.?\d|nan\b|inf)|true\b|false\b))",
        QRegularExpression::CaseInsensitiveOption);
    return start.match(text.left(1000).toString()).hasMatch();
}

Tensor readNestedList(QStringView text, const Progress& progress)
{
    return NestedListReader().read(text, progress);
}

} // namespace netloupe
