#pragma once

#include "model/graph/Attribute.h"

// A table's column of dates or clock times, which is no part of its tensor but the axis that its rows lie
// along.
namespace netloupe {

/// Gathers cells such as `2024-03-01`, `2024-03-01T12:00:00.25+01:00` or `12:00:00`.
class TimeColumn {
public:
    /// Gives false for a cell that is none of these, or that lacks or has a date unlike those before it.
    bool add(QStringView cell);

    /// As timeColumnAttribute has them.
    Attributes attributes(const QString& title) const;

private:
    QString m_start;
    bool m_hasDates = false;
    /// Whole seconds apart from their fraction, of which a double would keep too little.
    std::int64_t m_firstSecond = 0;
    double m_firstFraction = 0;
    std::int64_t m_passedDays = 0;
    std::vector<double> m_seconds;
};

} // namespace netloupe
