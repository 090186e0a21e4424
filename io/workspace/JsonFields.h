#pragma once

#include "model/core/Error.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace netloupe {

/// Reads or writes one JSON object, so that a struct's fields are listed once, in
/// `describeFields(JsonFields&, T&)`. What has its default value is not written. Reading throws an Error that
/// names the place.
class JsonFields {
public:
    /// A path is relative to the folder in the JSON, and absolute in the struct.
    struct Path {};
    /// For an enum's values, in order.
    using Names = QStringList;
    struct Range {
        double least = 0;
        double most = 0;
    };
    /// For a list; what follows it is for the elements.
    struct AtMost {
        std::size_t count = 0;
    };

    /// Without a folder, paths are written as they are.
    template <class T>
    static QJsonObject write(const T& value, const QString& folder)
    {
        return JsonFields(false, {}, {}, folder).encode(value).toObject();
    }

    template <class T>
    static T read(const QJsonObject& object, const QString& folder)
    {
        T value;
        JsonFields(true, {}, {}, folder).decode(object, {}, value);
        return value;
    }

    template <class T, class... Options>
    void operator()(const QString& name, T& value, const Options&... options)
    {
        if (!m_reads)
            m_object[name] = encode(value, options...);
        else if (const QJsonValue json = m_object.take(name); !json.isUndefined())
            decode(json, placeOf(name), value, options...);
    }

    bool reads() const { return m_reads; }
    QString placeOf(const QString& name) const { return m_place.isEmpty() ? name : m_place + '.' + name; }
    /// Throws Error if the text of this field was read and is empty.
    void require(const QString& name, const QString& text) const;

private:
    JsonFields(bool reads, QJsonObject object, QString place, QString folder)
        : m_reads(reads), m_object(std::move(object)), m_place(std::move(place)), m_folder(std::move(folder))
    {
    }

    template <class T>
    static constexpr bool isList =
        requires(T list) { list.insert(list.end(), typename T::value_type()); } && !std::same_as<T, QString>;

    static QJsonValue encode(bool flag) { return flag; }
    static QJsonValue encode(const QString& text) { return text; }
    static QJsonValue encode(const std::optional<QString>& text) { return text ? *text : QJsonValue(); }
    QJsonValue encode(const QString& path, Path) const;

    template <class T>
    static QJsonValue encode(T number, Range)
    {
        return double(number);
    }

    template <class T>
    static QJsonValue encode(T choice, const Names& names)
    {
        return names.value(int(choice));
    }

    template <class T, class... Options>
        requires isList<T>
    QJsonValue encode(const T& list, AtMost limit, const Options&... options) const
    {
        QJsonArray array;
        for (const auto& element : list) {
            if (std::size_t(array.size()) < limit.count)
                array << encode(element, options...);
        }
        return array;
    }

    template <class T>
        requires std::is_class_v<T>
    QJsonValue encode(const T& value) const
    {
        const auto fieldsOf = [this](T each) {
            JsonFields fields(false, {}, {}, m_folder);
            describeFields(fields, each);
            return fields.m_object;
        };
        return withoutDefaults(fieldsOf(value), fieldsOf(T()));
    }

    static void decode(const QJsonValue& json, const QString& place, bool& flag);
    static void decode(const QJsonValue& json, const QString& place, QString& text);
    static void decode(const QJsonValue& json, const QString& place, std::optional<QString>& text);
    void decode(const QJsonValue& json, const QString& place, QString& path, Path) const;

    template <class T>
    static void decode(const QJsonValue& json, const QString& place, T& number, Range range)
    {
        number = T(numberIn(json, place, range, std::integral<T>));
    }

    template <class T>
    static void decode(const QJsonValue& json, const QString& place, T& choice, const Names& names)
    {
        choice = T(indexOfName(json, place, names));
    }

    template <class T, class... Options>
        requires isList<T>
    void decode(const QJsonValue& json, const QString& place, T& list, AtMost limit,
                const Options&... options) const
    {
        const QJsonArray array = arrayIn(json, place, limit);
        for (qsizetype i = 0; i < array.size(); ++i) {
            typename T::value_type element{};
            decode(array[i], formatted("%1[%2]", place, i), element, options...);
            list.insert(list.end(), std::move(element));
        }
    }

    template <class T>
        requires std::is_class_v<T>
    void decode(const QJsonValue& json, const QString& place, T& value) const
    {
        JsonFields fields(true, objectIn(json, place), place, m_folder);
        describeFields(fields, value);
        fields.refuseTheRest();
    }

    static QJsonObject withoutDefaults(QJsonObject object, const QJsonObject& defaults);
    static double numberIn(const QJsonValue& json, const QString& place, Range range, bool isWhole);
    static qsizetype indexOfName(const QJsonValue& json, const QString& place, const Names& names);
    static QJsonArray arrayIn(const QJsonValue& json, const QString& place, AtMost limit);
    static QJsonObject objectIn(const QJsonValue& json, const QString& place);
    void refuseTheRest() const;

    bool m_reads;
    /// While reading, the fields that have not been taken.
    QJsonObject m_object;
    QString m_place;
    QString m_folder;
};

} // namespace netloupe
