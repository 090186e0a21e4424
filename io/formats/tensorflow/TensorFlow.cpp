#include "io/formats/tensorflow/TensorFlow.h"

#include "io/formats/tensorflow/GraphDef.h"
#include "io/formats/tensorflow/Operators.h"
#include "io/formats/tensorflow/Variables.h"
#include "model/core/Error.h"

#include <QFileInfo>

namespace netloupe {
namespace {

constexpr const char* savedModelName = "saved_model.pb";

/// No mark says so, but no other message starts with one that has a name, and an operator in capitals. That
/// much of a file is looked at even if the rest is cut short.
bool startsWithNode(protobuf::Message graph)
{
    if (!graph.load(1).startsWith('\x0a'))
        return false;
    const protobuf::Message node = firstField(graph).payload;
    const QString type = textIn(node, 2);
    return !textIn(node, 1).isEmpty() && !type.isEmpty() && (type[0].isUpper() || type[0] == '_');
}

/// A SavedModel holds graphs with their signatures. A GraphDef stands alone.
protobuf::Message metaGraphIn(protobuf::Message file)
{
    const std::vector<protobuf::Message> all =
        file.load(1).startsWith('\x08') ? messagesIn(file, 2) : std::vector<protobuf::Message>();
    return all.empty() ? protobuf::Message() : all[0];
}

bool isTensorFlow(const ReadRequest& request)
{
    try {
        const protobuf::MessageFile file(request.bytes);
        return startsWithNode(request.head(3) == "\x08\x01\x12" ? messageIn(metaGraphIn(file.all()), 2)
                                                                : file.all());
    } catch (const Error&) {
        return false;
    }
}

FolderMatch probeSavedModel(const QString& path)
{
    return {QFileInfo(path + '/' + savedModelName).isFile() ? Match::Sure : Match::None, path};
}

void readTensorFlow(const ReadRequest& request, Document& document)
{
    const protobuf::MessageFile file(request.bytes ? request.bytes : request.folder->open(savedModelName));
    const protobuf::Message meta = metaGraphIn(file.all());
    const protobuf::Message graph = meta.empty() ? file.all() : messageIn(meta, 2);
    ViewedModel model(request, document, tensorflow::operatorTable(), false, tensorflow::operatorFacts);
    tensorflow::readGraphDef(model, graph, mapIn(meta, 5));
    model.finish();
    Attributes& attributes = model.model().attributes;
    attributes.push_back({"graph_version", integerIn(messageIn(graph, 4), 1)});
    if (meta.empty())
        return;
    attributes.push_back({"tags", textsIn(messageIn(meta, 1), 4).join(", ")});
    attributes.push_back({"tensorflow_version", textIn(messageIn(meta, 1), 5)});
    try {
        if (request.folder)
            tensorflow::addVariables(*request.folder, "variables/variables", document);
    } catch (const Error& error) {
        document.problems.push_back({.message = "variables/variables.index: " + error.message()});
    }
    if (!document.entries.empty())
        document.entries = {groupEntry(Tr::tr("Variables"), document.entries)};
}

} // namespace

const FileFormat& tensorFlowFormat()
{
    static const FileFormat registered{
        .format = {.name = "tensorflow", .description = QT_TRANSLATE_NOOP("Tr", "TensorFlow graph")},
        .probe = matchIf<isTensorFlow>,
        .probeFolder = probeSavedModel,
        .read = readTensorFlow,
    };
    return registered;
}

} // namespace netloupe
