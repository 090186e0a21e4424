#include "io/formats/text/TimeColumn.h"

#include "model/tensor/Tensor.h"

#include <QDateTime>
#include <QRegularExpression>

namespace netloupe {

bool TimeColumn::add(QStringView cell)
{
    constexpr std::int64_t day = 86400;
    static const QRegularExpression form(R"(^(?:(\d{4})-(\d\d)-(\d\d)(?:[T ](?=\d)|$))?)"
                                         R"((?:(\d\d):(\d\d)(?::(\d\d)(?:[.,](\d{1,18}))?)?)"
                                         R"( ?(?:Z|UTC|([-+])(\d\d)(?::?(\d\d))?)?)?$)");
    const QRegularExpressionMatch match = form.match(cell.left(60).toString());
    const auto number = [&](int group) { return match.capturedView(group).toInt(); };
    const bool hasDate = match.capturedLength(1) > 0;
    const QDate date = hasDate ? QDate(number(1), number(2), number(3)) : QDate(1970, 1, 1);
    if (match.capturedLength() == 0 || !date.isValid() || number(4) > 24 || number(5) > 59 ||
        number(6) > 60 || (!m_seconds.empty() && hasDate != m_hasDates))
        return false;
    const int zone = (match.capturedView(8) == u"-" ? -60 : 60) * (60 * number(9) + number(10));
    const int clock = 3600 * number(4) + 60 * number(5) + number(6) - zone;
    const std::int64_t second = QDate(1970, 1, 1).daysTo(date) * day + clock;
    const double fraction = QString("0." + match.captured(7) + '0').toDouble();
    if (m_seconds.empty()) {
        m_start = cell.toString();
        m_hasDates = hasDate;
        m_firstSecond = second;
        m_firstFraction = fraction;
    }
    // A clock without a date starts again at midnight.
    if (!hasDate && !m_seconds.empty() &&
        m_seconds.back() - double(second + m_passedDays * day - m_firstSecond) > 0.5 * day)
        ++m_passedDays;
    m_seconds.push_back(double(second + m_passedDays * day - m_firstSecond) + (fraction - m_firstFraction));
    return true;
}

Attributes TimeColumn::attributes(const QString& title) const
{
    const Tensor seconds = Tensor::fromArray(Array::of({std::ssize(m_seconds)}, m_seconds));
    Attributes all{
        {"title", title}, {"seconds", std::make_shared<const Tensor>(seconds)}, {"start", m_start}};
    if (m_hasDates)
        all.push_back({"epoch", double(m_firstSecond) + m_firstFraction});
    return all;
}

} // namespace netloupe
