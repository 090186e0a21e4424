#include "io/codec/json/Json.h"

#include "model/core/Error.h"

#include <json/json.h>

namespace netloupe {
namespace {

QJsonValue fromParsedJson(const Json::Value& parsed)
{
    if (parsed.isArray()) {
        QJsonArray list;
        for (const Json::Value& item : parsed)
            list << fromParsedJson(item);
        return list;
    }
    if (parsed.isObject()) {
        QJsonObject object;
        for (auto member = parsed.begin(); member != parsed.end(); ++member)
            object.insert(QString::fromStdString(member.name()), fromParsedJson(*member));
        return object;
    }
    if (parsed.isString())
        return QString::fromStdString(parsed.asString());
    if (parsed.isBool())
        return parsed.asBool();
    if (parsed.type() != Json::realValue && parsed.isInt64())
        return qint64(parsed.asInt64());
    return parsed.isNull() ? QJsonValue() : parsed.asDouble();
}

} // namespace

QJsonValue jsonIn(const ByteSource& bytes)
{
    constexpr std::int64_t maxBytes = 256 << 20;
    constexpr int maxNesting = 200;
    if (bytes.size() > maxBytes)
        fail(Tr::tr("A description of more than %1 is not read."), bytesText(maxBytes));
    const QByteArray text = bytes.read(0, bytes.size());
    Json::CharReaderBuilder settings;
    settings["allowSpecialFloats"] = true;
    settings["collectComments"] = false;
    settings["stackLimit"] = maxNesting;
    Json::Value root;
    std::string complaints;
    try {
        const std::unique_ptr<Json::CharReader> reader(settings.newCharReader());
        if (reader->parse(text.begin(), text.end(), &root, &complaints))
            return fromParsedJson(root);
    } catch (const Json::Exception&) {
        fail(Tr::tr("It nests more than %1 levels deep."), maxNesting);
    }
    fail(Tr::tr("It is not valid JSON: %1"),
         QString::fromStdString(complaints).section('\n', 0, 1).remove("* ").simplified().left(200));
}

std::vector<QJsonValue> itemsOf(const QJsonValue& list)
{
    const QJsonArray array = list.toArray();
    std::vector<QJsonValue> items;
    items.reserve(array.size());
    for (qsizetype i = 0; i < array.size(); ++i)
        items.push_back(array.at(i));
    return items;
}

AttributeValue attributeOfJson(const QJsonValue& json)
{
    const auto isWhole = [](const QJsonValue& number) { return number.toInteger(0) == number.toInteger(1); };
    if (json.isObject())
        return attributesOfJson(json.toObject());
    if (json.isBool())
        return json.toBool();
    if (json.isDouble())
        return isWhole(json) ? AttributeValue(std::int64_t(json.toInteger())) : json.toDouble();
    if (!json.isArray())
        return json.toString("None");
    const std::vector<QJsonValue> items = itemsOf(json);
    if (std::ranges::all_of(items, isWhole)) {
        std::vector<std::int64_t> numbers(items.size());
        std::ranges::transform(items, numbers.begin(),
                               [](const QJsonValue& item) { return item.toInteger(); });
        return numbers;
    }
    if (std::ranges::all_of(items, &QJsonValue::isDouble)) {
        std::vector<double> numbers(items.size());
        std::ranges::transform(items, numbers.begin(),
                               [](const QJsonValue& item) { return item.toDouble(); });
        return numbers;
    }
    Attributes list;
    for (const QJsonValue& item : items)
        list.push_back({toText(list.size()), attributeOfJson(item)});
    return list;
}

Attributes attributesOfJson(const QJsonObject& object)
{
    Attributes attributes;
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (!member.value().isNull())
            attributes.push_back({member.key(), attributeOfJson(member.value())});
    }
    return attributes;
}

} // namespace netloupe
