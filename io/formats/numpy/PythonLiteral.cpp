#include "io/formats/numpy/PythonLiteral.h"

#include "model/core/Error.h"

namespace netloupe {
namespace {

class LiteralParser {
public:
    explicit LiteralParser(QStringView source) : m_source(source) {}

    PythonLiteral value(int depth)
    {
        constexpr int maxDepth = 32;
        using enum PythonLiteral::Kind;
        skipAny(u" \t\r\n");
        PythonLiteral literal;
        if (const qsizetype bracket = QStringView(u"([{").indexOf(peek()); bracket >= 0 && depth < maxDepth) {
            literal.kind = next() == '{' ? Dictionary : Sequence;
            for (skipAny(u" \t\r\n"); peek() != u")]}"[bracket]; skipAny(u" \t\r\n,:"))
                literal.items.push_back(value(depth + 1));
            next();
            return literal;
        }
        while (peek().isLetterOrNumber() || peek() == '-')
            literal.text += next();
        if (peek() == '\'' || peek() == '"') // Any word before it was a prefix, such as Python 2's `u`.
            return {Text, quoted()};
        if (literal.text.isEmpty())
            failHere();
        return literal;
    }

private:
    QString quoted()
    {
        QString text;
        for (const QChar quote = next(); peek() != quote;) {
            if (peek() == '\\')
                next();
            text += next();
        }
        next();
        return text;
    }

    void skipAny(QStringView characters)
    {
        while (characters.contains(peek()))
            next();
    }

    QChar peek() const
    {
        if (m_position >= m_source.size())
            failHere();
        return m_source[m_position];
    }

    QChar next()
    {
        const QChar character = peek();
        ++m_position;
        return character;
    }

    [[noreturn]] void failHere() const
    {
        fail(Tr::tr("The npy header is damaged at character %1."), m_position);
    }

    QStringView m_source;
    qsizetype m_position = 0;
};

} // namespace

PythonLiteral PythonLiteral::parse(QStringView source)
{
    return LiteralParser(source).value(0);
}

const PythonLiteral& PythonLiteral::at(QLatin1String key) const
{
    for (std::size_t i = 0; kind == Kind::Dictionary && i + 1 < items.size(); i += 2) {
        if (items[i].text == key)
            return items[i + 1];
    }
    fail(Tr::tr("The npy header has no \"%1\"."), QString(key));
}

} // namespace netloupe
