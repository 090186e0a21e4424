#include "io/formats/coreml/Parts.h"
#include "io/formats/coreml/fields.tsv.h"
#include "io/formats/coreml/operators.tsv.h"
#include "model/core/Text.h"

namespace netloupe::coreml {

const QStringList& fieldRow(const QString& name)
{
    static const QStringList none;
    static const std::map<QString, QStringList> rows = [] {
        std::map<QString, QStringList> read;
        for (const QString& line : QString(embedded::coreml_fields_tsv).split('\n')) {
            if (!line.startsWith('#'))
                read[line.section('\t', 0, 0)] << line.section('\t', 1).split(' ', Qt::SkipEmptyParts);
        }
        return read;
    }();
    const auto found = rows.find(name);
    return found == rows.end() ? none : found->second;
}

QString kindNamed(const char* row, std::uint32_t number)
{
    const QString start = toText(number) + ':';
    const QStringList& kinds = fieldRow(row);
    const auto found =
        std::ranges::find_if(kinds, [&](const QString& kind) { return kind.startsWith(start); });
    return found == kinds.end() ? QString() : found->mid(start.size());
}

const OperatorTable& operatorTable()
{
    static const OperatorTable table(embedded::coreml_operators_tsv);
    return table;
}

} // namespace netloupe::coreml
