#include "model/document/Keys.h"

namespace netloupe {

QString UniqueKeys::take(const QString& name)
{
    QString key = name;
    for (qsizetype number = m_taken.size(); key.isEmpty() || m_taken.contains(key); ++number)
        key = name + '#' + QString::number(number);
    m_taken.insert(key);
    return key;
}

QString naturalSortKey(const QString& name)
{
    constexpr qsizetype digits = 20;
    QString key;
    key.reserve(name.size() + digits);
    for (qsizetype start = 0; start < name.size();) {
        qsizetype end = start;
        while (end < name.size() && name[end].isDigit())
            ++end;
        if (end == start) {
            key += name[start++].toLower();
            continue;
        }
        key.resize(key.size() + std::max<qsizetype>(digits - (end - start), 0), '0');
        key += QStringView(name).sliced(start, end - start);
        start = end;
    }
    return key;
}

AttributeValue unreadValue(const QString& reason)
{
    return Choice{reason, std::numeric_limits<std::int64_t>::min()};
}

bool isUnread(const AttributeValue& value)
{
    if (const auto* members = std::get_if<Attributes>(&value))
        return std::ranges::any_of(*members, isUnread, &Attribute::value);
    const auto* choice = std::get_if<Choice>(&value);
    return choice && value == unreadValue(choice->name);
}

EntryPtr sharedEntry(Entry entry)
{
    return std::make_shared<const Entry>(std::move(entry));
}

EntryPtr withCompressionNoted(const EntryPtr& member, bool isCompressed)
{
    auto storage = fieldOf<Attributes>(member->attributes, storageAttribute);
    if (storage.empty())
        return member;
    putAttribute(storage, {"compressed", isCompressed});
    Entry noted = *member;
    putAttribute(noted.attributes, {storageAttribute, storage});
    return sharedEntry(std::move(noted));
}

std::optional<bool> notedCompression(const Entry& member)
{
    const auto storage = fieldOf<Attributes>(member.attributes, storageAttribute);
    if (!findAttribute(storage, QLatin1String("compressed")))
        return std::nullopt;
    return fieldOf<bool>(storage, "compressed");
}

} // namespace netloupe
