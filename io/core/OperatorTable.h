#pragma once

#include "model/graph/Operator.h"

#include <QHash>

namespace netloupe {

/// A dialect's operators.tsv, whose columns docs/architecture.md describes. It is part of the program, so a
/// mistake in it throws std::logic_error.
class OperatorTable {
public:
    explicit OperatorTable(const char* text);

    /// From the row `DOMAIN:NAME`, else the row `NAME`. Without either, it has only its name and domain.
    Operator operatorNamed(const QString& name, const QString& domain = {}) const;
    /// The value of a trait `KEY=VALUE` that only the dialect's own code understands; may be empty.
    QString traitOf(const QString& name, const QString& key) const;

private:
    struct Row {
        Operator op;
        QHash<QString, QString> traits;
    };

    QHash<QString, Row> m_rows;
};

} // namespace netloupe
