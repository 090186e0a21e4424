#include "io/formats/tflite/Metadata.h"

#include "io/codec/flatbuffer/FlatAttributes.h"
#include "io/codec/zip/ZipArchive.h"
#include "io/core/LittleEndian.h"
#include "io/formats/tflite/ClassFiles.h"
#include "io/formats/tflite/Schemas.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

/// ONE's tables: a count, then for each entry an id, a length, and that many characters or numbers.
Attributes readOneTable(const QByteArray& bytes, bool holdsText)
{
    QByteArrayView rest = bytes;
    const auto take = [&](qsizetype count) {
        if (count > rest.size())
            fail(Tr::tr("The table is cut short."));
        return std::exchange(rest, rest.sliced(count)).first(count);
    };
    const auto takeNumber = [&] { return std::int64_t(loadLittle<std::uint32_t>(take(4).data())); };
    Attributes table;
    for (std::int64_t left = takeNumber(); left > 0; --left) {
        const QString id = QString::number(takeNumber());
        const std::int64_t length = takeNumber();
        const QByteArrayView content = take(holdsText ? length : 4 * length);
        std::vector<std::int64_t> numbers;
        for (std::int64_t i = 0; !holdsText && i < length; ++i)
            numbers.push_back(loadLittle<std::uint32_t>(content.data(), 4 * i));
        table.push_back(
            {id, holdsText ? AttributeValue(QString::fromUtf8(content).remove(QChar())) : numbers});
    }
    if (!rest.empty())
        fail(Tr::tr("%1 bytes follow the table's last entry."), rest.size());
    return table;
}

/// What else helps to fit a sound or a picture to the tensor.
void addContentAttributes(const FlatTable& tensor, Attributes& attributes)
{
    const FlatTable content = tensor.table("content").table("content_properties");
    if (const std::int64_t channels = content.integer("channels"); channels > 0)
        putAttribute(attributes, {"sound_channels", channels});
    if (const FlatTable size = content.table("default_size"); size.integer("width") > 0)
        putAttribute(attributes,
                     {"default_image_size", Shape{size.integer("height"), size.integer("width")}});
    const std::vector<double> lowest = tensor.table("stats").reals("min");
    const std::vector<double> highest = tensor.table("stats").reals("max");
    if (content.is("ImageProperties") && !lowest.empty() && !highest.empty())
        putAttribute(attributes,
                     {"pixel_range", std::vector{std::ranges::min(lowest), std::ranges::max(highest)}});
}

class MetadataReader {
public:
    MetadataReader(const ModelBuffers& buffers, Document& document)
        : m_buffers(buffers), m_document(document), m_model(document.models.front())
    {
    }

    void read(const FlatTable& model)
    {
        warnOnError(Tr::tr("Attached files"), [&] { readAttachedFiles(); });
        Entries blobs;
        const auto add = [&](const QString& name, std::int64_t index) {
            warnOnError(formatted(Tr::tr("Metadata \"%1\""), name), [&] {
                const BytesPtr bytes = m_buffers.buffer(index);
                blobs.push_back(blobEntry(m_keys.take(name), "metadata", bytes ? bytes : memoryBytes({})));
                decode(name, blobs.back()->bytes);
            });
        };
        for (const FlatTable& metadata : model.tables("metadata"))
            add(metadata.text("name"), metadata.integer("buffer"));
        for (const std::int64_t index : model.integers("metadata_buffer"))
            add("metadata_buffer", index);
        useObviousLabels();
        if (!blobs.empty())
            m_document.entries.push_back(groupEntry(Tr::tr("Metadata"), blobs));
        if (!m_files.empty())
            m_document.entries.push_back(groupEntry(Tr::tr("Attached files"), m_files));
    }

private:
    /// The model works without its metadata, so nothing here stops it from opening.
    void warnOnError(const QString& place, const std::function<void()>& action)
    {
        try {
            within(place, action);
        } catch (const Error& error) {
            m_document.problems.push_back({Problem::Severity::Warning, error.message(), {.model = 0}});
        }
    }

    void readAttachedFiles()
    {
        if (!ZipArchive::endsAsZip(*m_buffers.file()))
            return;
        const ZipArchive archive(m_buffers.file());
        for (qsizetype i = 0; i < archive.names().size(); ++i)
            m_files.push_back(blobEntry(m_keys.take(archive.names()[i]), "attached file", archive.member(i)));
    }

    void decode(const QString& name, const BytesPtr& bytes)
    {
        if (name == "TFLITE_METADATA")
            readTfLiteMetadata(bytes);
        else if (name == "min_runtime_version")
            m_model.attributes.push_back(
                {name, QString::fromUtf8(bytes->read(0, bytes->size())).remove(QChar())});
        else if (name == "ONE_source_table" || name == "ONE_op_table" || name == "ONE_execution_plan_table")
            m_model.attributes.push_back(
                {name, readOneTable(bytes->read(0, bytes->size()), name == "ONE_source_table")});
    }

    void readTfLiteMetadata(const BytesPtr& bytes)
    {
        const ByteSource::View view = bytes->view();
        if (!metadataSchema().identifies(view.bytes))
            fail(Tr::tr("It lacks the identifier M001."));
        const FlatTable metadata = FlatTable::root(metadataSchema(), view.bytes);
        m_model.attributes.push_back({"metadata", withoutDefaults(attributesOf(metadata, bytes))});
        const std::vector<FlatTable> subgraphs = metadata.tables("subgraph_metadata");
        for (std::size_t g = 0; g < std::min(subgraphs.size(), m_model.graphs.size()); ++g) {
            Graph& graph = m_model.graphs[g];
            addHints(graph, graph.inputs, subgraphs[g].tables("input_tensor_metadata"));
            addHints(graph, graph.outputs, subgraphs[g].tables("output_tensor_metadata"));
        }
    }

    void addHints(Graph& graph, const std::vector<int>& ports, const std::vector<FlatTable>& described)
    {
        for (std::size_t i = 0; i < std::min(ports.size(), described.size()); ++i) {
            graph.values[ports[i]].hints = std::make_shared<const ValueHints>(hintsOf(described[i]));
            addContentAttributes(described[i], graph.values[ports[i]].attributes);
            addClassFiles(described[i], m_files, graph.values[ports[i]]);
        }
    }

    ValueHints hintsOf(const FlatTable& tensor)
    {
        const FlatTable content = tensor.table("content").table("content_properties");
        ValueHints hints{.description = tensor.text("description"),
                         .isImage = content.is("ImageProperties"),
                         .sampleRate = int(content.integer("sample_rate"))};
        for (const FlatTable& unit : tensor.tables("process_units")) {
            if (const FlatTable options = unit.table("options"); options.is("NormalizationOptions")) {
                hints.mean = options.reals("mean");
                hints.deviation = options.reals("std");
            }
        }
        constexpr int axisLabels = 2;
        for (const FlatTable& file : tensor.tables("associated_files")) {
            m_describedFiles << file.text("name");
            const auto attached = std::ranges::find(m_files, file.text("name"), &Entry::key);
            if (file.integer("type") == axisLabels && attached != m_files.end() && !hints.labels)
                hints.labels = (*attached)->bytes;
        }
        return hints;
    }

    /// A model with one output and one attached label file, which no metadata gives another meaning.
    void useObviousLabels()
    {
        Graph& graph = m_model.graphs.front();
        Entries candidates;
        std::ranges::copy_if(m_files, std::back_inserter(candidates), [&](const EntryPtr& file) {
            return file->key.contains("label", Qt::CaseInsensitive) ||
                   file->key.contains("classes", Qt::CaseInsensitive);
        });
        if (candidates.size() != 1 || graph.outputs.size() != 1 ||
            m_describedFiles.contains(candidates[0]->key))
            return;
        Value& output = graph.values[graph.outputs[0]];
        ValueHints hints = output.hints ? *output.hints : ValueHints();
        if (!hints.labels)
            hints.labels = candidates[0]->bytes;
        output.hints = std::make_shared<const ValueHints>(std::move(hints));
    }

    const ModelBuffers& m_buffers;
    Document& m_document;
    Model& m_model;
    UniqueKeys m_keys;
    Entries m_files;
    QStringList m_describedFiles;
};

} // namespace

void readMetadata(const FlatTable& model, const ModelBuffers& buffers, Document& document)
{
    MetadataReader(buffers, document).read(model);
}

} // namespace netloupe
