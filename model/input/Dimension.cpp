#include "model/input/Dimension.h"

#include "model/core/Error.h"

namespace netloupe {

struct Dimension::Term {
    enum class Kind : std::uint8_t { Number, Symbol, Add, Subtract, Multiply, Divide, Min, Max };

    Kind kind = Kind::Number;
    std::int64_t number = 0;
    QString symbol;
    std::shared_ptr<const Term> left;
    std::shared_ptr<const Term> right;
};

namespace {

using Term = Dimension::Term;
using TermPtr = std::shared_ptr<const Term>;

/// It also bounds how deep the parser and the evaluation recurse.
constexpr qsizetype maxExpressionLength = 256;

TermPtr joinedTerms(Term::Kind kind, TermPtr left, TermPtr right)
{
    return std::make_shared<const Term>(Term{kind, 0, {}, std::move(left), std::move(right)});
}

/// Follows tract, where `/` binds tighter than `*`.
class ExpressionParser {
public:
    explicit ExpressionParser(QString text) : m_text(std::move(text)) {}

    TermPtr parse()
    {
        TermPtr term = sum();
        if (peek() != QChar())
            unexpected();
        return term;
    }

    QStringList symbols;
    bool dividesBeforeMultiplying = false;

private:
    QChar peek()
    {
        while (m_at < m_text.size() && m_text[m_at].isSpace())
            ++m_at;
        return m_at < m_text.size() ? m_text[m_at] : QChar();
    }

    bool take(char wanted)
    {
        const bool found = peek() == QLatin1Char(wanted);
        m_at += found ? 1 : 0;
        return found;
    }

    void expect(char wanted)
    {
        if (!take(wanted))
            unexpected();
    }

    [[noreturn]] void unexpected() const
    {
        if (m_at >= m_text.size())
            fail(Tr::tr("The dimension \"%1\" ends too early."), m_text);
        fail(Tr::tr("\"%1\" is not a dimension or a type: \"%2\" is unexpected."), m_text, m_text.mid(m_at));
    }

    TermPtr sum()
    {
        TermPtr term = product();
        while (peek() == '+' || peek() == '-') {
            const Term::Kind kind = m_text[m_at++] == '+' ? Term::Kind::Add : Term::Kind::Subtract;
            term = joinedTerms(kind, term, product());
        }
        return term;
    }

    TermPtr product()
    {
        TermPtr term = quotient(false);
        while (take('*'))
            term = joinedTerms(Term::Kind::Multiply, term, quotient(true));
        return term;
    }

    TermPtr quotient(bool afterFactor)
    {
        TermPtr term = atom();
        while (take('/')) {
            dividesBeforeMultiplying = dividesBeforeMultiplying || afterFactor;
            term = joinedTerms(Term::Kind::Divide, term, atom());
        }
        return term;
    }

    TermPtr atom()
    {
        if (take('-'))
            return joinedTerms(Term::Kind::Subtract, std::make_shared<const Term>(), atom());
        if (take('(')) {
            TermPtr inner = sum();
            expect(')');
            return inner;
        }
        const bool isNumber = peek().isDigit();
        const qsizetype start = m_at;
        while (m_at < m_text.size() &&
               (m_text[m_at].isDigit() || (!isNumber && (m_text[m_at].isLetter() || m_text[m_at] == '_'))))
            ++m_at;
        const QString word = m_text.mid(start, m_at - start);
        if (word.isEmpty())
            unexpected();
        if (isNumber) {
            bool fits = false;
            const std::int64_t number = word.toLongLong(&fits);
            if (!fits)
                fail(Tr::tr("The dimension \"%1\" is too large."), m_text);
            return std::make_shared<const Term>(Term{Term::Kind::Number, number});
        }
        if ((word == "min" || word == "max") && take('(')) {
            TermPtr term = sum();
            expect(',');
            do
                term = joinedTerms(word == "min" ? Term::Kind::Min : Term::Kind::Max, term, sum());
            while (take(','));
            expect(')');
            return term;
        }
        if (!symbols.contains(word))
            symbols << word;
        return std::make_shared<const Term>(Term{Term::Kind::Symbol, 0, word});
    }

    QString m_text;
    qsizetype m_at = 0;
};

std::optional<std::int64_t> valueOf(const Term& term, const Symbols& symbols, const QString& text)
{
    if (term.kind == Term::Kind::Number)
        return term.number;
    if (term.kind == Term::Kind::Symbol)
        return symbols.contains(term.symbol) ? std::optional(symbols.at(term.symbol)) : std::nullopt;
    const std::optional<std::int64_t> left = valueOf(*term.left, symbols, text);
    const std::optional<std::int64_t> right = valueOf(*term.right, symbols, text);
    if (term.kind == Term::Kind::Divide && right == 0)
        fail(Tr::tr("The dimension \"%1\" has a division by zero."), text);
    if (!left || !right)
        return std::nullopt;
    std::int64_t result = 0;
    bool overflow = false;
    switch (term.kind) {
    case Term::Kind::Add:
        overflow = __builtin_add_overflow(*left, *right, &result);
        break;
    case Term::Kind::Subtract:
        overflow = __builtin_sub_overflow(*left, *right, &result);
        break;
    case Term::Kind::Multiply:
        overflow = __builtin_mul_overflow(*left, *right, &result);
        break;
    case Term::Kind::Divide:
        overflow = *left == std::numeric_limits<std::int64_t>::min();
        result = overflow ? 0 : *left / *right;
        break;
    default:
        result = term.kind == Term::Kind::Min ? std::min(*left, *right) : std::max(*left, *right);
    }
    if (overflow)
        fail(Tr::tr("The dimension \"%1\" is too large."), text);
    return result;
}

} // namespace

Dimension Dimension::parse(const QString& text, QStringList& warnings)
{
    Dimension dimension;
    dimension.m_text = text.simplified().remove(' ');
    if (dimension.m_text.isEmpty())
        fail(Tr::tr("There is an empty dimension between two commas."));
    if (text.size() > maxExpressionLength)
        fail(Tr::tr("A dimension is longer than the limit of %1 characters. Write its value instead."),
             maxExpressionLength);
    if (dimension.m_text == "_" || dimension.m_text == "?")
        return dimension;

    ExpressionParser parser(text.trimmed());
    dimension.m_term = parser.parse();
    dimension.m_symbols = parser.symbols;
    if (parser.dividesBeforeMultiplying)
        warnings << formatted(
            Tr::tr("In \"%1\", / binds tighter than *, as in tract. Use parentheses to be sure."),
            dimension.m_text);
    if (const std::optional<std::int64_t> size = dimension.evaluate()) {
        if (*size < 0)
            fail(Tr::tr("The dimension \"%1\" is negative. Write _ for a size that is left open."),
                 dimension.m_text);
        dimension.m_text = toText(*size);
    }
    return dimension;
}

std::optional<std::int64_t> Dimension::evaluate(const Symbols& symbols) const
{
    return m_term ? valueOf(*m_term, symbols, m_text) : std::nullopt;
}

bool Dimension::bind(std::int64_t size, Symbols& symbols) const
{
    QStringList unbound = m_symbols;
    unbound.removeIf([&](const QString& symbol) { return symbols.contains(symbol); });
    if (unbound.size() != 1)
        return evaluate(symbols).value_or(size) == size;

    // Sizes rise or fall steadily with a symbol in any expression that describes real data, so bisect.
    Symbols trial = symbols;
    const auto sizeAt = [&](std::int64_t value) {
        trial[unbound.front()] = value;
        return *evaluate(trial);
    };
    std::int64_t low = size == 0 ? 0 : 1;
    std::int64_t high = std::max(std::int64_t(1) << 24, size);
    const bool rising = sizeAt(high) >= sizeAt(low);
    while (low < high) {
        const std::int64_t middle = low + (high - low) / 2;
        if (rising ? sizeAt(middle) < size : sizeAt(middle) > size)
            low = middle + 1;
        else
            high = middle;
    }
    if (sizeAt(low) != size && (low != 1 || sizeAt(0) != size))
        return false;
    symbols = trial;
    return true;
}

} // namespace netloupe
