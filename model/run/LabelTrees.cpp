#include "model/run/LabelTrees.h"

#include "model/core/Error.h"
#include "model/table/Words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace netloupe {
namespace {

using NamesByIndex = std::map<std::int64_t, QString>;

constexpr int maxTreeDepth = 16;
constexpr qsizetype maxYamlCharacters = 4 << 20;

/// In the order in which they are looked for.
const QStringList& keysOfNames()
{
    static const QStringList keys{"id2label",  "names",      "class names", "classes",      "labels",
                                  "label map", "categories", "label2id",    "class to idx", "class indices"};
    return keys;
}

/// Aliases let a short text stand for a huge tree, so `budget` counts the nodes and characters down.
QJsonValue jsonOfYaml(const YAML::Node& node, int depth, std::int64_t& budget)
{
    budget -= 1 + std::ssize(node.IsScalar() ? node.Scalar() : std::string());
    if (depth > maxTreeDepth || budget < 0)
        fail(Tr::tr("The text nests too deeply to be a list of labels."));
    if (node.IsSequence()) {
        QJsonArray list;
        for (const auto& member : node)
            list << jsonOfYaml(member, depth + 1, budget);
        return list;
    }
    if (node.IsMap()) {
        // A QJsonObject is a sorted vector, which is filled fastest in order.
        std::map<QString, QJsonValue> sorted;
        for (const auto& member : node)
            sorted[jsonOfYaml(member.first, depth + 1, budget).toString()] =
                jsonOfYaml(member.second, depth + 1, budget);
        QJsonObject map;
        for (const auto& [key, value] : sorted)
            map.insert(key, value);
        return map;
    }
    return node.IsScalar() ? QString::fromStdString(node.Scalar()) : QJsonValue();
}

/// Python's literals are YAML too, but for the escaped quote and the space after a colon.
QJsonValue parsedTree(QString text, bool isBracketed)
{
    if (const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8()); !json.isNull())
        return json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object());
    if (text.size() > maxYamlCharacters)
        fail(Tr::tr("The file has %1, but text of this kind is read up to %2."), bytesText(text.size()),
             bytesText(maxYamlCharacters));
    static const QRegularExpression tightColon(R"(([{,]\s*\d+):(?=['"]))");
    if (isBracketed)
        text.replace("\\'", "''").replace(tightColon, "\\1: ");
    try {
        std::int64_t budget = 8 * text.size();
        return jsonOfYaml(YAML::Load(text.toStdString()), 0, budget);
    } catch (const YAML::Exception& error) {
        fail(Tr::tr("Line %1 is not valid JSON, YAML or Python: %2."), error.mark.line + 1,
             QString::fromStdString(error.msg));
    }
}

QString scalarText(const QJsonValue& value)
{
    return value.toVariant().toString().trimmed();
}

QJsonValue memberNamed(const QJsonObject& map, const QStringList& keys)
{
    for (const QString& key : keys) {
        for (auto member = map.begin(); member != map.end(); ++member) {
            if (foldedWord(member.key()) == key)
                return member.value();
        }
    }
    return QJsonValue::Undefined;
}

/// A class is its name, a list that ends in it as Keras has them, or a record.
QString nameInTree(const QJsonValue& value)
{
    const QJsonValue name =
        value.isObject()
            ? memberNamed(value.toObject(), {"display name", "name", "label", "class name", "class"})
        : value.isArray() ? value[value.toArray().size() - 1]
                          : value;
    if (name.isUndefined() || name.isObject() || name.isArray())
        fail(Tr::tr("A class has no name. Give a list of names, or a map from indices to names."));
    return name.isNull() ? "null" : scalarText(name);
}

void addIndexed(NamesByIndex& names, std::int64_t index, const QString& name)
{
    if (index < 0 || !names.emplace(index, name).second)
        fail(Tr::tr("\"%1\" has the index %2, which is negative or taken."), name.left(60), index);
}

NamesByIndex namesInList(const QJsonArray& list)
{
    NamesByIndex names;
    for (const QJsonValue member : list) {
        const QJsonValue index = member.isObject()
                                     ? memberNamed(member.toObject(), {"index", "id", "class id"})
                                 : member.toArray().size() > 1 ? member[0]
                                                               : QJsonValue();
        addIndexed(names, indexInWord(scalarText(index)).value_or(std::ssize(names)), nameInTree(member));
    }
    return names;
}

NamesByIndex namesInNode(const QJsonValue& node, int depth)
{
    if (node.isArray())
        return namesInList(node.toArray());
    const QJsonObject map = node.toObject();
    const auto isIndex = [](const QString& word) { return indexInWord(word).has_value(); };
    bool areKeysIndices = true;
    bool areValuesIndices = true;
    for (auto member = map.begin(); member != map.end(); ++member) {
        areKeysIndices = areKeysIndices && isIndex(member.key());
        areValuesIndices = areValuesIndices && isIndex(scalarText(member.value()));
    }
    // Where both are numbers, the indices are those that count from 0.
    if (areKeysIndices && areValuesIndices)
        areKeysIndices = map.contains("0") && map.contains(toText(map.size() - 1));
    NamesByIndex names;
    for (auto member = map.begin(); member != map.end() && (areKeysIndices || areValuesIndices); ++member) {
        if (areKeysIndices)
            addIndexed(names, indexInWord(member.key()).value_or(-1), nameInTree(member.value()));
        else
            addIndexed(names, indexInWord(scalarText(member.value())).value_or(-1), member.key());
    }
    if (!names.empty() || depth > maxTreeDepth)
        return names;
    const QJsonValue inner = memberNamed(map, keysOfNames());
    return inner.isArray() || inner.isObject() ? namesInNode(inner, depth + 1)
           : map.size() == 1                   ? namesInNode(map.begin().value(), depth + 1)
                                               : names;
}

} // namespace

std::map<std::int64_t, QString> namesInTree(QString text)
{
    // Editors allow these comments in JSON.
    static const QRegularExpression slashComment(R"(^\h*//.*$)", QRegularExpression::MultilineOption);
    text.remove(slashComment);
    // `[PAD]` and `{` may be labels themselves, so it takes more than a bracket.
    static const QRegularExpression bracketed(
        R"(^(?:\s*#[^\n]*\n)*+\s*(?:\w+\h*=\h*)?(\[\s*(?:["'{\[]\s*[^\s"']|[^\]\n]+,)|\{\s*(?:"[^\n]*"|'[^\n]*'|[\w -]+)\h*:|\(\s*["'][^\n]))");
    static const QRegularExpression block(
        R"(^(?:(?:names|class_names|classes|labels|id2label|categories)\h*:\h*(?:[\[{#&]|$)|---\h*\n\h*(?:- |\w+:)))",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression otherLine(R"(^(?!\h*(?:#|$|- |[^:\n]+:\h+\d+\h*$)))",
                                              QRegularExpression::MultilineOption);
    const QRegularExpressionMatch start = bracketed.match(text);
    if (!start.hasMatch() && !text.contains(block) && (text.contains(otherLine) || text.trimmed().isEmpty()))
        return {};
    // The lines above the bracket stay as empty ones, for the numbers in messages.
    const qsizetype bracket = std::max<qsizetype>(start.capturedStart(1), 0);
    QString source = QString(text.left(bracket).count('\n'), '\n') + text.mid(bracket);
    if (start.captured(1).startsWith('(') && source.trimmed().endsWith(')'))
        source.replace(source.indexOf('('), 1, '[').replace(source.lastIndexOf(')'), 1, ']');
    NamesByIndex names = namesInNode(parsedTree(source, start.hasMatch()), 0);
    if (names.empty())
        fail(Tr::tr("There is no list of names, no map between names and indices, and no key such as "
                    "\"names\" or \"id2label\"."));
    return names;
}

} // namespace netloupe
