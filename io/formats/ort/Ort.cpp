#include "io/formats/ort/Ort.h"

#include "io/formats/onnx/GeneratedShapes.h"
#include "io/formats/ort/OrtGraphs.h"
#include "io/formats/ort/model.fbs.h"
#include "model/core/Error.h"
#include "model/graph/ScaleOperands.h"
#include "model/graph/Scopes.h"

namespace netloupe {
namespace {

bool isOrtModel(const ReadRequest& request)
{
    return request.head(8).mid(4) == "ORTM";
}

onnx::Opsets ortOpsetsOf(const FlatTable& network, ortfile::Contents& contents)
{
    onnx::Opsets opsets;
    for (const FlatTable& opset : network.tables("opsets"))
        opsets[ortfile::plainDomain(contents.text(opset, "domain"))] = opset.integer("version");
    return opsets;
}

Attributes ortAttributesOf(const FlatTable& network, const onnx::Opsets& opsets)
{
    Attributes attributes;
    const auto addText = [&](const char* name, const QString& text) {
        if (!text.isEmpty())
            attributes.push_back({name, text});
    };
    addText("description", network.text("description"));
    addText("producer", (network.text("producer") + ' ' + network.text("producer_version")).trimmed());
    addText("domain", network.text("domain"));
    addText("graph_description", network.text("graph_description"));
    // The largest number stands for none.
    if (const std::int64_t version = network.integer("model_version"); version != 0 && version != INT64_MAX)
        attributes.push_back({"model_version", version});
    attributes.push_back({"ir_version", network.integer("ir_version")});
    Attributes versions;
    for (const auto& [domain, version] : opsets)
        versions.push_back({domain.isEmpty() ? onnx::standardDomain : domain, version});
    attributes.push_back({onnx::opsetsAttribute, versions});
    return attributes;
}

Entries ortPropertiesOf(const FlatTable& network, ortfile::Contents& contents)
{
    Entries blobs;
    UniqueKeys keys;
    for (const FlatTable& property : network.tables("properties")) {
        const QString key = contents.text(property, "key");
        blobs.push_back(sharedEntry({.name = key,
                                     .key = keys.take(key),
                                     .kind = "metadata",
                                     .attributes = {{"text", contents.text(property, "text").left(1000)}},
                                     .bytes = contents.bytes(property, "text")}));
    }
    return blobs.empty() ? blobs : Entries{groupEntry(Tr::tr("Metadata"), blobs)};
}

void readOrt(const ReadRequest& request, Document& document)
{
    static const FlatSchema schema(embedded::ort_model_fbs);
    static const Dialect dialect{.putsChannelsFirst = true};
    if (!isOrtModel(request))
        fail(Tr::tr("This is not an ORT model: it lacks the identifier ORTM."));
    const ByteSource::View view = request.bytes->view();
    const FlatTable file = FlatTable::root(schema, view.bytes);
    const FlatTable network = file.table("network");
    if (!network.has("main"))
        fail(Tr::tr("The model has no graph."));

    ortfile::Contents contents(request.bytes, view.bytes);
    Model& model = document.models.emplace_back(Model{.name = request.fileName, .dialect = &dialect});
    ortfile::Context context{model, contents, document.problems, request.progress,
                             ortOpsetsOf(network, contents)};
    ortfile::readGraphs(context, network.table("main"));
    model.attributes = ortAttributesOf(network, context.opsets);
    document.attributes = {{"ort_format_version", file.text("version")}};
    document.entries = ortPropertiesOf(network, contents);
    onnx::declareGeneratedShapes(model);
    updateOuterValues(model);
    adoptScaleOperands(model);
    assignKeys(model);
}

} // namespace

const FileFormat& ortFormat()
{
    static const FileFormat registered{
        .format = {.name = "ort",
                   .description = QT_TRANSLATE_NOOP("Tr", "ONNX Runtime model"),
                   .extensions = {"ort"},
                   .traits = Format::TextProperties},
        .probe = matchIf<isOrtModel>,
        .read = readOrt,
    };
    return registered;
}

} // namespace netloupe
