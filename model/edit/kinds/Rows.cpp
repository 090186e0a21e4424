#include "model/edit/kinds/Rows.h"

namespace netloupe::edit {

QStringList repeatedFlag(const char* name, const QStringList& words)
{
    QStringList flags;
    for (const QString& word : words)
        flags << name << word;
    return flags;
}

QString yesOrNo(bool isYes)
{
    return isYes ? "true" : "false";
}

QString slicingOf(const Slice& slice)
{
    QStringList axes;
    for (const AxisRange& range : slice) {
        const std::int64_t end = range.start + range.count * range.step;
        axes << formatted("%1:%2", range.start, end < 0 ? QString() : toText(end)) +
                    (range.step == 1 ? QString() : ':' + toText(range.step));
    }
    return axes.isEmpty() ? "..." : axes.join(',');
}

} // namespace netloupe::edit
