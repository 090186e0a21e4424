#include "model/table/TableOptions.h"

#include "model/core/Error.h"

#include <QFileInfo>

#include <array>
#include <map>
#include <mutex>

namespace netloupe {
namespace {

constexpr std::array<std::pair<const char*, char16_t>, 7> markNames{{{"comma", ','},
                                                                     {"semicolon", ';'},
                                                                     {"tab", '\t'},
                                                                     {"space", ' '},
                                                                     {"bar", '|'},
                                                                     {"none", '\n'},
                                                                     {"point", '.'}}};

std::optional<QChar> markNamed(const QString& value)
{
    for (const auto& [name, mark] : markNames) {
        if (value.trimmed().compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return mark;
    }
    return value == "\\t"      ? std::optional(QChar('\t'))
           : value.size() == 1 ? std::optional(value[0])
                               : std::nullopt;
}

QString nameOfMark(std::optional<QChar> mark)
{
    for (const auto& [name, each] : markNames) {
        if (mark == QChar(each))
            return name;
    }
    return mark ? QString(*mark) : QString();
}

struct ChosenTables {
    std::mutex mutex;
    std::map<QString, TableOptions> byPath;
};

ChosenTables& chosenTables()
{
    static ChosenTables chosen;
    return chosen;
}

QString tableKeyOf(const QString& path)
{
    const QString canonical = path.isEmpty() ? path : QFileInfo(path).canonicalFilePath();
    return canonical.isEmpty() ? path : canonical;
}

} // namespace

void TableOptions::set(const QString& name, const QString& value)
{
    const auto refuse = [&](const char* choices) {
        fail(Tr::tr("\"%1\" is not one of %2."), value, QString(choices));
    };
    if (name == "separator") {
        separator = markNamed(value);
        if (!separator || separator->isLetterOrNumber() || separator == QChar('"'))
            refuse("comma|semicolon|tab|space|bar|none");
    } else if (name == "decimal") {
        decimalMark = markNamed(value);
        if (decimalMark != QChar('.') && decimalMark != QChar(','))
            refuse("point|comma");
    } else if (name == "header") {
        const QString word = value.trimmed().toLower();
        headerLine = word == "yes" ? -1 : word.toLongLong();
        if (word != "yes" && word != "no" && *headerLine < 1)
            refuse("yes|no|LINE");
    } else {
        columns.clear();
        for (const QString& column : value.split(','))
            columns << column.trimmed();
        if (columns.contains(QString()))
            fail(Tr::tr("\"%1\" is not a list of columns, such as 1,3-5 or width,height."), value);
    }
}

QString TableOptions::text(const QString& name) const
{
    if (name == "header")
        return !headerLine ? "" : *headerLine == 0 ? "no" : *headerLine < 0 ? "yes" : toText(*headerLine);
    return name == "columns" ? columns.join(',') : nameOfMark(name == "separator" ? separator : decimalMark);
}

QStringList TableOptions::names()
{
    return {"separator", "header", "decimal", "columns"};
}

void chooseTableOptions(const QString& path, const TableOptions& options)
{
    const QString key = tableKeyOf(path);
    const std::scoped_lock lock(chosenTables().mutex);
    chosenTables().byPath[key] = options;
}

TableOptions tableOptionsOf(const QString& path)
{
    const QString own = tableKeyOf(path);
    const std::scoped_lock lock(chosenTables().mutex);
    TableOptions options;
    for (const QString& key : {QString(), own}) {
        const auto found = chosenTables().byPath.find(key);
        for (const QString& name :
             found == chosenTables().byPath.end() ? QStringList() : TableOptions::names()) {
            if (const QString value = found->second.text(name); !value.isEmpty())
                options.set(name, value);
        }
    }
    return options;
}

} // namespace netloupe
