#include "io/formats/nnpackage/Manifest.h"

#include "model/analysis/Verification.h"
#include "model/core/Error.h"
#include "model/core/TextFile.h"

#include <QMap>

#include <json/json.h>
#include <set>

namespace netloupe {
namespace {

constexpr std::int64_t maxManifestBytes = 4 << 20;

int commentCountOf(const Json::Value& value)
{
    int count = 0;
    for (const auto place : {Json::commentBefore, Json::commentAfterOnSameLine, Json::commentAfter})
        count += value.hasComment(place) ? 1 : 0;
    for (const Json::Value& member : value)
        count += commentCountOf(member);
    return count;
}

Json::Value parseJsonObject(const ByteSource& bytes)
{
    const QByteArray text = textOfFile(bytes, maxManifestBytes).toUtf8();
    Json::Value root;
    std::string complaints;
    try {
        const std::unique_ptr<Json::CharReader> reader(Json::CharReaderBuilder().newCharReader());
        reader->parse(text.begin(), text.end(), &root, &complaints);
    } catch (const Json::Exception& exception) {
        complaints = exception.what();
    }
    if (!complaints.empty())
        fail(Tr::tr("It is not valid JSON: %1"), QString::fromStdString(complaints)
                                                     .section("\n* ", 0, 0)
                                                     .remove("* ")
                                                     .replace("\n  ", ": ")
                                                     .simplified());
    if (!root.isObject())
        fail(Tr::tr("It is not a JSON object."));
    return root;
}

QString jsonText(const Json::Value& value)
{
    Json::StreamWriterBuilder compact;
    compact["indentation"] = "";
    return QString::fromStdString(value.isString() ? value.asString() : Json::writeString(compact, value));
}

QStringList listOf(const Json::Value& value, const QString& key, QStringList& warnings)
{
    if (value.isString()) {
        warnings << formatted(Tr::tr("\"%1\" is a single string, but onert reads only an array."), key);
        return {jsonText(value)};
    }
    QStringList items;
    for (const Json::Value& item : value) {
        if (item.isString())
            items << jsonText(item);
    }
    if (!value.isNull() && (!value.isArray() || items.size() != qsizetype(value.size())))
        fail(Tr::tr("\"%1\" must be an array of strings."), key);
    return items;
}

} // namespace

Manifest Manifest::parse(const ByteSource& bytes)
{
    Json::Value root = parseJsonObject(bytes);
    const auto take = [&](const char* key) {
        Json::Value value;
        root.removeMember(key, &value);
        return value;
    };
    Manifest manifest;
    const auto takeList = [&](const char* key) { return listOf(take(key), key, manifest.warnings); };
    manifest.models = takeList("models");
    manifest.modelTypes = takeList("model-types");
    manifest.configs = takeList("configs");
    manifest.inputs = takeList("pkg-inputs");
    manifest.outputs = takeList("pkg-outputs");
    if (manifest.models.isEmpty())
        fail(Tr::tr("It lists no models under the key \"models\"."));

    const Json::Value connections = take("model-connect");
    const auto isConnection = [](const Json::Value& each) {
        return each.isObject() && each["from"].isString() && each.isMember("to");
    };
    if (!connections.isNull() &&
        (!connections.isArray() || !std::all_of(connections.begin(), connections.end(), isConnection)))
        fail(Tr::tr("\"model-connect\" must be an array of objects with \"from\" and \"to\"."));
    for (const Json::Value& connection : connections) {
        for (const QString& to : listOf(connection["to"], "to", manifest.warnings))
            manifest.edges.emplace_back(jsonText(connection["from"]), to);
    }

    QStringList version;
    for (const char* key : {"major-version", "minor-version", "patch-version"}) {
        if (root.isMember(key))
            version << jsonText(take(key));
    }
    if (!version.isEmpty())
        manifest.attributes.push_back({"version", version.join('.')});
    for (const std::string& key : root.getMemberNames())
        manifest.attributes.push_back({QString::fromStdString(key), jsonText(root[key])});
    return manifest;
}

Attributes parseRuntimeConfig(const ByteSource& bytes)
{
    QMap<QString, QString> settings;
    for (const QString& line : textOfFile(bytes, maxManifestBytes).split('\n')) {
        if (const QString setting = line.section('#', 0, 0); setting.contains('='))
            settings[setting.section('=', 0, 0).trimmed()] = setting.section('=', 1).trimmed();
    }
    Attributes attributes;
    for (auto each = settings.cbegin(); each != settings.cend(); ++each)
        attributes.push_back({each.key(), each.value()});
    return attributes;
}

BytesPtr rewrittenConfig(const BytesPtr& old, const Attributes& settings)
{
    const Attributes before = old ? parseRuntimeConfig(*old) : Attributes();
    const auto lineOf = [](const Attribute& setting) {
        return setting.name + '=' + std::get<QString>(setting.value);
    };
    QStringList lines;
    for (const QString& line : old ? textOfFile(*old, maxManifestBytes).split('\n') : QStringList()) {
        const QString text = line.section('#', 0, 0);
        const auto setting = std::ranges::find(settings, text.section('=', 0, 0).trimmed(), &Attribute::name);
        const QString comment = line.mid(text.size());
        if (!text.contains('=') || (setting != settings.end() && std::ranges::count(before, *setting) > 0))
            lines << line;
        else if (setting != settings.end())
            lines << QString(lineOf(*setting) + ' ' + comment).trimmed();
        else if (!comment.isEmpty())
            lines << comment;
    }
    if (lines.endsWith(QString()))
        lines.removeLast();
    for (const Attribute& setting : settings) {
        if (std::ranges::count(before, setting.name, &Attribute::name) == 0)
            lines << lineOf(setting);
    }
    return memoryBytes(lines.join('\n').toUtf8() + '\n');
}

RewrittenManifest rewrittenManifest(const BytesPtr& old, const Document& original, const Document& document,
                                    const QStringList& files, const QString& newConfig)
{
    Json::Value root = old ? parseJsonObject(*old) : Json::Value(Json::objectValue);
    const Manifest before = old ? Manifest::parse(*old) : Manifest();
    const Package& package = *document.package;
    const bool isWired = files.size() > 1 || root.isMember("pkg-inputs");
    QStringList types;
    bool keepsModels = files == before.models;
    for (int i = 0; i < files.size(); ++i) {
        const Dialect* dialect = document.models[i].dialect;
        const qsizetype listed = before.models.indexOf(files[i]);
        const QString declared = before.modelTypes.value(listed, files[i].section('.', -1).toLower());
        const bool isAsRead = listed >= 0 && original.models[listed].dialect == dialect;
        types << (isAsRead ? declared : dialect ? dialect->packagedExtension : "tflite");
        keepsModels = keepsModels && types.back() == declared;
    }
    if (!newConfig.isEmpty())
        root["configs"][0] = newConfig.toStdString();
    else if (keepsModels && (!isWired || package == *original.package))
        return {old};

    if (!old || (files.size() > 1 && !root.isMember("pkg-inputs"))) {
        root["major-version"] = "1";
        root["minor-version"] = "3";
        root["patch-version"] = "0";
    }
    for (const char* key : {"models", "model-types", "pkg-inputs", "pkg-outputs", "model-connect"})
        root[key] = Json::arrayValue;
    for (int i = 0; i < files.size(); ++i) {
        root["models"].append(files[i].toStdString());
        root["model-types"].append(types[i].toStdString());
    }
    for (const PackagePort& port : package.inputs)
        root["pkg-inputs"].append(toText(port).toStdString());
    for (const PackagePort& port : package.outputs)
        root["pkg-outputs"].append(toText(port).toStdString());
    std::map<PackagePort, Json::Value> connections;
    for (const Package::Edge& edge : package.edges) {
        connections[edge.from]["from"] = toText(edge.from).toStdString();
        connections[edge.from]["to"].append(toText(edge.to).toStdString());
    }
    for (const auto& [from, connection] : connections)
        root["model-connect"].append(connection);
    for (const char* key : {"pkg-inputs", "pkg-outputs", "model-connect"}) {
        if (!isWired)
            root.removeMember(key);
    }
    if (old && root == parseJsonObject(*old))
        return {old};
    Json::StreamWriterBuilder style;
    style["indentation"] = "  ";
    style["emitUTF8"] = true;
    QStringList losses;
    if (old && commentCountOf(root) < commentCountOf(parseJsonObject(*old)))
        losses << Tr::tr("the comments in the MANIFEST");
    const std::set<std::pair<QString, QString>> edges(before.edges.begin(), before.edges.end());
    if (old && before.models.size() > 1 &&
        (before.inputs.size() > std::ssize(original.package->inputs) ||
         before.outputs.size() > std::ssize(original.package->outputs) ||
         edges.size() > original.package->edges.size()))
        losses << Tr::tr("the MANIFEST's wiring to ports that do not exist");
    return {memoryBytes(QByteArray::fromStdString(Json::writeString(style, root) + '\n')), losses};
}

} // namespace netloupe
