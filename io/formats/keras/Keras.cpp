#include "io/formats/keras/Keras.h"

#include "io/codec/zip/ZipArchive.h"
#include "io/formats/hdf5/Hdf5File.h"
#include "io/formats/keras/LayerGraph.h"
#include "io/formats/keras/Layers.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

bool isKerasZip(const ReadRequest& request)
{
    return isZip(request) && archiveOf(request)->names().contains("config.json") &&
           archiveOf(request)->names().contains("metadata.json");
}

void readKerasZip(const ReadRequest& request, Document& document)
{
    const ZipArchive& archive = *archiveOf(request);
    const auto jsonOf = [&](const QString& name) {
        const BytesPtr bytes = archive.open(name);
        return within(name, [&] { return jsonIn(*bytes); });
    };
    const QJsonValue description = jsonOf("config.json");
    document.attributes = attributesOfJson(jsonOf("metadata.json").toObject());
    document.attributes.push_back({"class", description["class_name"].toString()});
    const BytesPtr saved = archive.find("model.weights.h5");
    keras::SavedWeights weights(saved ? std::make_shared<Hdf5File>(saved)->childrenOf("/") : Entries(),
                                false);
    if (keras::listsLayers(description)) {
        ViewedModel model(request, document, keras::layerTable(), false, keras::layerFacts);
        keras::readLayerGraphs(model, description, weights);
    }
    document.entries = weights.rest();
    if (!document.models.empty() && !document.entries.empty())
        document.entries = {groupEntry(Tr::tr("Variables"), document.entries)};
    Entries files;
    for (qsizetype index = 0; index < archive.names().size(); ++index)
        files.push_back(blobEntry(archive.names()[index], "file", archive.member(index)));
    document.entries.push_back(groupEntry(Tr::tr("Files"), files));
}

} // namespace

void deriveKerasModel(Document& document)
{
    document.models.clear();
    const auto text = fieldOf<QString>(document.attributes, "model_config");
    if (text.isEmpty())
        return;
    try {
        const QJsonValue description = jsonIn(*memoryBytes(text.toUtf8()));
        if (!keras::listsLayers(description))
            return;
        const ReadRequest request{.fileName = document.name};
        Document drawn;
        keras::SavedWeights weights(document.entries, true);
        ViewedModel model(request, drawn, keras::layerTable(), false, keras::layerFacts);
        keras::readLayerGraphs(model, description, weights);
        for (Graph& graph : drawn.models[0].graphs) {
            for (Value& value : graph.values)
                value.key = value.isConstant() ? value.name : value.key;
        }
        document.models = std::move(drawn.models);
    } catch (const Error& error) {
        const QString message = "model_config: " + error.message();
        if (std::ranges::count(document.problems, message, &Problem::message) == 0)
            document.problems.push_back({Problem::Severity::Warning, message});
    }
}

const FileFormat& kerasFormat()
{
    static const FileFormat registered{
        .format = {.name = "keras",
                   .description = QT_TRANSLATE_NOOP("Tr", "Keras model"),
                   .extensions = {"keras"},
                   .traits = Format::Weights},
        .probe = matchIf<isKerasZip>,
        .read = readKerasZip,
    };
    return registered;
}

} // namespace netloupe
