#include "io/workspace/JsonFields.h"

#include <QDir>

#include <cmath>

namespace netloupe {

void JsonFields::require(const QString& name, const QString& text) const
{
    if (m_reads && text.isEmpty())
        fail(Tr::tr("%1 is missing."), placeOf(name));
}

QJsonValue JsonFields::encode(const QString& path, Path) const
{
    if (path.isEmpty())
        return path;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    return m_folder.isEmpty() ? absolute : QDir(m_folder).relativeFilePath(absolute);
}

void JsonFields::decode(const QJsonValue& json, const QString& place, bool& flag)
{
    if (!json.isBool())
        fail(Tr::tr("%1 must be true or false."), place);
    flag = json.toBool();
}

void JsonFields::decode(const QJsonValue& json, const QString& place, QString& text)
{
    if (!json.isString())
        fail(Tr::tr("%1 must be text in quotes."), place);
    text = json.toString();
}

void JsonFields::decode(const QJsonValue& json, const QString& place, std::optional<QString>& text)
{
    decode(json, place, text.emplace());
}

void JsonFields::decode(const QJsonValue& json, const QString& place, QString& path, Path) const
{
    constexpr qsizetype longestPath = 4096;
    decode(json, place, path);
    if (path.size() > longestPath || path.contains(QChar()))
        fail(Tr::tr("%1 is no path."), place);
    // Joined as text, since Qt takes a name that starts with a colon for one of its own resources.
    if (!path.isEmpty())
        path = QDir::cleanPath(path.startsWith('/') ? path : m_folder + '/' + path);
}

QJsonObject JsonFields::withoutDefaults(QJsonObject object, const QJsonObject& defaults)
{
    for (auto field = defaults.begin(); field != defaults.end(); ++field) {
        if (object.value(field.key()) == field.value())
            object.remove(field.key());
    }
    return object;
}

double JsonFields::numberIn(const QJsonValue& json, const QString& place, Range range, bool isWhole)
{
    const double number = json.toDouble(std::nan(""));
    if (std::isnan(number) || number < range.least || number > range.most ||
        (isWhole && number != std::floor(number)))
        fail(isWhole ? Tr::tr("%1 must be a whole number from %2 to %3.")
                     : Tr::tr("%1 must be a number from %2 to %3."),
             place, std::int64_t(range.least), std::int64_t(range.most));
    return number;
}

qsizetype JsonFields::indexOfName(const QJsonValue& json, const QString& place, const Names& names)
{
    const qsizetype index = names.indexOf(json.toString().trimmed().toLower());
    if (index < 0)
        fail(Tr::tr("%1 must be one of %2."), place, names.join(", "));
    return index;
}

QJsonArray JsonFields::arrayIn(const QJsonValue& json, const QString& place, AtMost limit)
{
    if (!json.isArray() || std::size_t(json.toArray().size()) > limit.count)
        fail(Tr::tr("%1 must be a list of at most %2."), place, limit.count);
    return json.toArray();
}

QJsonObject JsonFields::objectIn(const QJsonValue& json, const QString& place)
{
    if (!json.isObject())
        fail(Tr::tr("%1 must be an object in braces."), place);
    return json.toObject();
}

void JsonFields::refuseTheRest() const
{
    if (!m_object.isEmpty())
        fail(Tr::tr("%1 is not a known key."), placeOf(m_object.begin().key().left(80)));
}

} // namespace netloupe
