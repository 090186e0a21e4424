#pragma once

#include <QStringList>

#include <map>
#include <memory>
#include <optional>

namespace netloupe {

using Symbols = std::map<QString, std::int64_t>;

/// The size of an axis as the user writes it: a number, `_`, or an expression over symbols such as `2*S+1`.
class Dimension {
public:
    /// Throws Error for bad syntax, a division by zero or a negative constant.
    static Dimension parse(const QString& text, QStringList& warnings);

    /// As typed, without spaces; a constant expression gives its value.
    QString text() const { return m_text; }
    QStringList symbols() const { return m_symbols; }

    /// Empty for `_` and while a symbol is unbound. Throws Error on overflow or division by zero.
    std::optional<std::int64_t> evaluate(const Symbols& symbols = {}) const;

    /// Whether the axis can have `size`. A single unbound symbol takes the value that makes it so.
    bool bind(std::int64_t size, Symbols& symbols) const;

    struct Term;

private:
    QString m_text;
    QStringList m_symbols;
    std::shared_ptr<const Term> m_term;
};

} // namespace netloupe
