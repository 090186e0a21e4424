#include "model/series/Trace.h"

#include "model/core/Text.h"

#include <QHash>
#include <QRegularExpression>

namespace netloupe {

Quantity Quantity::ofTitle(const QString& title)
{
    static const QRegularExpression bracketed(R"(^(.*\S)\s*[(\[]\s*([^\d()\[\]][^()\[\]]*?)\s*[)\]]$)");
    static const QRegularExpression suffixed("^(.+)[_ /](s|sec|ms|us|µs|ns)$",
                                             QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpression* form : {&bracketed, &suffixed}) {
        if (const QRegularExpressionMatch match = form->match(title.trimmed().left(200)); match.hasMatch())
            return {match.captured(1), match.captured(2)};
    }
    return {title.trimmed().left(200)};
}

QString Quantity::label() const
{
    return unit.isEmpty() ? name : name.isEmpty() ? unit : name + " (" + unit + ')';
}

double Quantity::secondsPerUnit() const
{
    static const QHash<QString, double> units{{"s", 1},       {"sec", 1},   {"second", 1},
                                              {"seconds", 1}, {"ms", 1e-3}, {"milliseconds", 1e-3},
                                              {"us", 1e-6},   {"µs", 1e-6}, {"microseconds", 1e-6},
                                              {"ns", 1e-9},   {"min", 60},  {"h", 3600},
                                              {"d", 86400}};
    return units.value(unit.toLower());
}

TraceAxis TraceAxis::ofIndex()
{
    return {{Tr::tr("index")}};
}

TraceAxis TraceAxis::ofRate(double hertz)
{
    return {.quantity = {Tr::tr("time"), "s"}, .step = 1 / hertz};
}

std::vector<double> Trace::xs(std::int64_t first, std::int64_t count) const
{
    if (x.positions.hasValues()) {
        std::vector<double> given = x.positions.readRange(first, count).toDoubles();
        for (double& position : given)
            position = position * x.factor + x.offset;
        return given;
    }
    std::vector<double> even(count);
    for (std::int64_t i = 0; i < count; ++i)
        even[i] = x.start + double(first + i) * x.step;
    return even;
}

std::vector<double> Trace::ys(std::int64_t first, std::int64_t count) const
{
    return values.readRange(first, count).toDoubles();
}

} // namespace netloupe
