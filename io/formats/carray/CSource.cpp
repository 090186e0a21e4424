#include "io/formats/carray/CSource.h"

#include "model/core/Text.h"

#include <charconv>

namespace netloupe::carray {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c)
{
    return isDigit(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

std::optional<std::int64_t> numberIn(QByteArrayView token)
{
    if (token.size() == 3 && token[0] == '\'' && token[2] == '\'')
        return token[1];
    const char mark = token.size() > 2 && token[0] == '0' ? char(token[1] | 0x20) : '\0';
    const int base = mark == 'x' ? 16 : mark == 'b' ? 2 : token.startsWith('0') ? 8 : 10;
    std::int64_t number = 0;
    const auto [end, error] =
        std::from_chars(token.begin() + (base == 16 || base == 2 ? 2 : 0), token.end(), number, base);
    const bool hasOnlySuffix =
        std::all_of(end, token.end(), [](char c) { return (c | 0x20) == 'u' || (c | 0x20) == 'l'; });
    return error == std::errc() && hasOnlySuffix ? std::optional(number) : std::nullopt;
}

class Scanner {
public:
    Scanner(QByteArrayView text, const Progress& progress) : m_text(text), m_progress(progress) {}

    Source scan()
    {
        QByteArrayView word;
        QByteArrayView declared;
        for (QByteArrayView token = next(); !token.isEmpty(); token = next()) {
            if (token[0] == '[' && declared.isEmpty()) {
                declared = word;
            } else if (token[0] == '{' && !declared.isEmpty()) {
                readArray(std::exchange(declared, {}));
            } else if (token[0] == ';') {
                declared = word = {};
            } else if (isDigit(token[0])) {
                // Lengths are worth keeping, but not the values of other arrays.
                if (const auto number = word.isEmpty() ? std::nullopt : numberIn(token))
                    m_source.numbers.push_back(
                        {word.first(std::min<qsizetype>(word.size(), 200)).toByteArray(),
                         *number,
                         {m_at - token.size(), m_at}});
                word = {};
            } else if (isWordCharacter(token[0])) {
                word = token;
            }
        }
        return std::move(m_source);
    }

private:
    void skipPast(QByteArrayView end)
    {
        const qsizetype found = m_text.indexOf(end, m_at + 2);
        m_at = found < 0 ? m_text.size() : found + end.size();
    }

    void skipSpace()
    {
        while (m_at < m_text.size()) {
            const char c = m_text[m_at];
            if (c == '/' && m_text.sliced(m_at).startsWith("/*")) {
                skipPast("*/");
            } else if (c == '/' && m_text.sliced(m_at).startsWith("//")) {
                while (m_at < m_text.size() && m_text[m_at] != '\n' && m_text[m_at] != '\r')
                    ++m_at;
            } else if (uchar(c) <= ' ' || c == '\\') {
                ++m_at;
            } else {
                return;
            }
        }
    }

    /// A word, a number, a quotation or one sign; empty at the end.
    QByteArrayView next()
    {
        skipSpace();
        const qsizetype start = m_at;
        if (start == m_text.size())
            return {};
        if (++m_tokens % 65536 == 0)
            m_progress.report(start, m_text.size());
        const char first = m_text[m_at++];
        if (first == '"' || first == '\'') {
            while (m_at < m_text.size() && m_text[m_at] != first && m_text[m_at] != '\n')
                m_at += m_text[m_at] == '\\' ? 2 : 1;
            m_at = std::min(m_at + 1, m_text.size());
        }
        while (isWordCharacter(first) && m_at < m_text.size() && isWordCharacter(m_text[m_at]))
            ++m_at;
        return m_text.sliced(start, m_at - start);
    }

    int currentLine()
    {
        m_line += int(std::count(m_text.begin() + m_counted, m_text.begin() + m_at, '\n'));
        m_counted = m_at;
        return m_line;
    }

    /// Gives the token at which the list of bytes ends.
    QByteArrayView readBytes(QByteArray& bytes)
    {
        for (;;) {
            QByteArrayView token = next();
            const bool isNegative = token.startsWith('-');
            token = isNegative ? next() : token;
            const std::optional<std::int64_t> number = numberIn(token);
            if (!number || *number > (isNegative ? 128 : 255))
                return token;
            bytes += char(isNegative ? -*number : *number);
            if (token = next(); !token.startsWith(','))
                return token;
        }
    }

    void readArray(QByteArrayView name)
    {
        constexpr qsizetype shortest = 8;
        ByteArray array{QString::fromLatin1(name).left(200), currentLine(), {}, {m_at}};
        const QByteArrayView end = readBytes(array.bytes);
        array.list.end = m_at - 1;
        if (array.bytes.size() < shortest)
            return;
        if (end.isEmpty())
            array.fault = formatted(Tr::tr("The array \"%1\" is cut short."), array.name);
        else if (end[0] != '}')
            array.fault = formatted(
                Tr::tr("Line %1: the array \"%2\" goes on with \"%3\", where a byte or a comma should be."),
                currentLine(), array.name, QString::fromUtf8(end.first(std::min<qsizetype>(end.size(), 40))));
        m_source.arrays.push_back(std::move(array));
    }

    QByteArrayView m_text;
    const Progress& m_progress;
    qsizetype m_at = 0;
    std::int64_t m_tokens = 0;
    qsizetype m_counted = 0;
    int m_line = 1;
    Source m_source;
};

} // namespace

Source scanSource(QByteArrayView text, const Progress& progress)
{
    return Scanner(text, progress).scan();
}

} // namespace netloupe::carray
