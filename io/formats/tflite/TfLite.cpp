#include "io/formats/tflite/TfLite.h"

#include "io/codec/flatbuffer/FlatAttributes.h"
#include "io/formats/tflite/Dialects.h"
#include "io/formats/tflite/Metadata.h"
#include "io/formats/tflite/Operators.h"
#include "io/formats/tflite/Schemas.h"
#include "io/formats/tflite/Values.h"
#include "io/formats/tflite/saving/ModelSaving.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

template <Flavour flavour>
bool hasIdentifierOf(const ReadRequest& request)
{
    return request.head(8).mid(4) == (flavour == Flavour::Circle ? "CIR0" : "TFL3");
}

/// An empty constant has no bytes to tell it by, only that nothing computes it.
void fillEmptyConstants(Graph& graph)
{
    std::vector<bool> isGiven(graph.values.size());
    for (const int input : graph.inputs)
        isGiven[input] = true;
    for (const Node& node : graph.nodes) {
        for (const std::vector<int>* written : {&node.outputs, &node.intermediates}) {
            for (const int value : *written) {
                if (value != noValue)
                    isGiven[value] = true;
            }
        }
    }
    for (std::size_t i = 0; i < graph.values.size(); ++i) {
        Tensor& tensor = graph.values[i].tensor;
        if (!isGiven[i] && !tensor.hasValues() && !graph.values[i].isVariable && isNumeric(tensor.type) &&
            tensor.count() == 0)
            tensor.source = Tensor::fromArray(Array::zeros(tensor.type, tensor.shape)).source;
    }
}

class ModelReader {
public:
    ModelReader(const FlatTable& root, Flavour format, const ReadRequest& request, Document& document)
        : m_root(root), m_request(request), m_buffers(root, request), m_document(document),
          m_model(
              document.models.emplace_back(Model{.name = request.fileName, .dialect = &dialectOf(format)}))
    {
    }

    void read()
    {
        if (m_root.has("description"))
            m_model.attributes.push_back({"description", m_root.text("description")});
        m_model.attributes.push_back({"version", m_root.integer("version")});
        for (const FlatTable& code : m_root.tables("operator_codes")) {
            m_codes.push_back(readOperatorCode(code, flavourOf(m_model)));
            if (m_codes.back().isUnknown)
                m_document.problems.push_back(
                    {Problem::Severity::Warning,
                     formatted(Tr::tr("The operator %1 is newer than this version of Netloupe."),
                               m_codes.back().op->name),
                     {.model = 0}});
        }
        const std::vector<FlatTable> subgraphs = m_root.tables("subgraphs");
        if (subgraphs.empty())
            fail(Tr::tr("The model has no subgraph."));
        m_model.graphs.resize(subgraphs.size());
        try {
            m_lookUpTables =
                within("COMPRESSION_METADATA", [&] { return lookUpTablesOf(m_root, m_buffers); });
        } catch (const Error& error) {
            m_document.problems.push_back({Problem::Severity::Error, error.message(), {.model = 0}});
        }
        m_lookUpTables.resize(subgraphs.size());
        for (int g = 0; g < std::ssize(subgraphs); ++g)
            readGraph(subgraphs[g], g);
        for (const FlatTable& signature : m_root.tables("signature_defs"))
            readSignature(signature);
        assignKeys(m_model);
        readMetadata(m_root, m_buffers, m_document);
    }

private:
    void readGraph(const FlatTable& subgraph, int index)
    {
        Graph& graph = m_model.graphs[index];
        Place place{.model = 0, .graph = index};
        graph.name = subgraph.text("name");
        graph.values = readValues(subgraph, m_buffers, m_lookUpTables[index], place, m_document.problems);
        graph.inputs = valueIndices(subgraph, "inputs", place);
        graph.outputs = valueIndices(subgraph, "outputs", place);
        std::erase(graph.inputs, noValue);
        std::erase(graph.outputs, noValue);
        const std::vector<FlatTable> operators = subgraph.tables("operators");
        graph.nodes.reserve(operators.size());
        for (place.node = 0; place.node < std::ssize(operators); ++place.node) {
            if (place.node % 4096 == 0)
                m_request.progress.part(index, 1, std::ssize(m_model.graphs))
                    .report(place.node, std::ssize(operators));
            graph.nodes.push_back(readNode(operators[place.node], place));
        }
        fillEmptyConstants(graph);
    }

    Node readNode(const FlatTable& stored, const Place& place)
    {
        const OperatorCode code = codeAt(stored.integer("opcode_index"), place);
        Node node{.op = code.op,
                  .inputs = valueIndices(stored, "inputs", place),
                  .outputs = valueIndices(stored, "outputs", place),
                  .intermediates = valueIndices(stored, "intermediates", place)};
        FlatTable options =
            stored.table(stored.unionTag("builtin_options") != 0 ? "builtin_options" : "builtin_options_2");
        // As in TFLite, a table of another operator's options counts as none.
        if (code.options && options.type() != code.options)
            options = FlatTable(code.options);
        node.attributes = attributesOf(options, m_buffers.file());
        checkGraphLinks(node.attributes, place);
        try {
            addCustomOptions(stored, node.attributes);
        } catch (const Error& error) {
            report(place, error.message());
        }
        return node;
    }

    OperatorCode codeAt(std::int64_t index, const Place& place)
    {
        if (index < std::ssize(m_codes))
            return m_codes[index];
        report(place,
               formatted(Tr::tr("There is no operator code %1; the model has %2."), index, m_codes.size()));
        return {std::make_shared<const Operator>(Operator{.name = "UNKNOWN"})};
    }

    void addCustomOptions(const FlatTable& stored, Attributes& attributes) const
    {
        const BytesPtr bytes = m_buffers.inlineOrOutside(
            stored, "custom_options", "large_custom_options_offset", "large_custom_options_size");
        if (!bytes)
            return;
        if (std::optional<Attributes> decoded = flexBufferAttributes(*bytes))
            std::ranges::move(*decoded, std::back_inserter(attributes));
        else
            attributes.push_back({"custom_options", bytes});
    }

    void checkGraphLinks(Attributes& attributes, const Place& place)
    {
        for (Attribute& attribute : attributes) {
            if (auto* nested = std::get_if<Attributes>(&attribute.value))
                checkGraphLinks(*nested, place);
            const auto* link = std::get_if<GraphLink>(&attribute.value);
            if (link && (link->graph < 0 || link->graph >= std::ssize(m_model.graphs))) {
                const std::int64_t index = link->graph;
                report(place,
                       formatted(Tr::tr("%1 is %2, but there is no such subgraph."), attribute.name, index));
                attribute.value = index;
            }
        }
    }

    std::vector<int> valueIndices(const FlatTable& table, const char* field, const Place& place)
    {
        const std::vector<std::int64_t> stored = table.integers(field);
        std::vector<int> indices;
        indices.reserve(stored.size());
        for (const std::int64_t index : stored) {
            const bool isValid = index >= noValue && index < std::ssize(m_model.graphs[place.graph].values);
            if (!isValid)
                report(place, formatted(Tr::tr("Its %1 include tensor %2, which does not exist."),
                                        QString(field), index));
            indices.push_back(isValid ? int(index) : noValue);
        }
        return indices;
    }

    void readSignature(const FlatTable& stored)
    {
        Signature signature{.key = stored.text("signature_key"),
                            .graph = int(stored.integer("subgraph_index"))};
        bool isValid = signature.graph >= 0 && signature.graph < std::ssize(m_model.graphs);
        for (auto [field, ports] :
             {std::pair("inputs", &signature.inputs), std::pair("outputs", &signature.outputs)}) {
            for (const FlatTable& port : stored.tables(field)) {
                isValid = isValid &&
                          port.integer("tensor_index") < std::ssize(m_model.graphs[signature.graph].values);
                ports->push_back({port.text("name"), int(port.integer("tensor_index"))});
            }
        }
        if (isValid)
            m_model.signatures.push_back(std::move(signature));
        else
            m_document.problems.push_back(
                {Problem::Severity::Error,
                 formatted(Tr::tr("The signature \"%1\" names a subgraph or tensor that does not exist."),
                           signature.key),
                 {.model = 0}});
    }

    void report(const Place& place, const QString& message)
    {
        const QString where = place.node < 0
                                  ? formatted(Tr::tr("Subgraph %1"), place.graph)
                                  : formatted(Tr::tr("Node %1 of subgraph %2"), place.node, place.graph);
        m_document.problems.push_back({Problem::Severity::Error, where + ": " + message, place});
    }

    FlatTable m_root;
    const ReadRequest& m_request;
    ModelBuffers m_buffers;
    Document& m_document;
    Model& m_model;
    std::vector<OperatorCode> m_codes;
    std::vector<std::map<int, LookUpTable>> m_lookUpTables;
};

void readTfLite(const ReadRequest& request, Document& document)
{
    const bool isCircle = hasIdentifierOf<Flavour::Circle>(request);
    if (!isCircle && !hasIdentifierOf<Flavour::TfLite>(request))
        fail(Tr::tr("This is not a TFLite or circle model: it lacks the identifier TFL3 or CIR0."));
    const Flavour format = isCircle ? Flavour::Circle : Flavour::TfLite;
    document.format = &(isCircle ? circleFormat() : tfliteFormat()).format;
    const ByteSource::View view = request.bytes->view();
    ModelReader(FlatTable::root(schemaOf(format), view.bytes), format, request, document).read();
}

template <Flavour own>
QStringList flavourFilters()
{
    const QString tflite = Tr::tr("TFLite model (*.tflite)");
    const QString circle = Tr::tr("circle model (*.circle)");
    const QString source = Tr::tr("C array (*.cc *.cpp *.c *.h)");
    return own == Flavour::Circle ? QStringList{circle, tflite, source} : QStringList{tflite, circle, source};
}

} // namespace

const FileFormat& tfliteFormat()
{
    static const FileFormat registered{
        .format = {.name = "tflite",
                   .description = QT_TRANSLATE_NOOP("Tr", "TFLite model"),
                   .extensions = {"tflite", "lite"},
                   .traits = Format::Editable,
                   .saveFilters = flavourFilters<Flavour::TfLite>},
        .probe = matchIf<hasIdentifierOf<Flavour::TfLite>>,
        .read = readTfLite,
        .losses = tfliteLosses,
        .save = saveTfLite,
        .convertsTo = {"circle"},
    };
    return registered;
}

const FileFormat& circleFormat()
{
    static const FileFormat registered{
        .format = {.name = "circle",
                   .description = QT_TRANSLATE_NOOP("Tr", "circle model"),
                   .extensions = {"circle"},
                   .traits = Format::Editable,
                   .saveFilters = flavourFilters<Flavour::Circle>},
        .probe = matchIf<hasIdentifierOf<Flavour::Circle>>,
        .read = readTfLite,
        .losses = tfliteLosses,
        .save = saveTfLite,
        .convertsTo = {"tflite", "lite"},
    };
    return registered;
}

} // namespace netloupe
