#include "io/formats/tflite/saving/ModelWriter.h"

#include "io/formats/tflite/Schemas.h"
#include "io/formats/tflite/saving/GraphMetadata.h"
#include "io/formats/tflite/saving/LookUpMetadata.h"
#include "io/formats/tflite/saving/OperatorCodes.h"
#include "io/formats/tflite/saving/Options.h"
#include "io/formats/tflite/saving/Payloads.h"
#include "io/formats/tflite/saving/PortMetadata.h"
#include "io/formats/tflite/saving/Sparsity.h"
#include "model/core/Error.h"
#include "model/fit/OfflinePlan.h"
#include "model/graph/Calls.h"
#include "model/rules/RuleCheck.h"

namespace netloupe {
namespace {

using Integers = std::vector<std::int64_t>;

/// Leaves an unchanged field as it is, present or not.
void setIndices(FlatNode& node, const char* id, const std::vector<int>& indices)
{
    if (!indices.empty() || node.find<Integers>(id))
        node.set(id, Integers(indices.begin(), indices.end()));
}

bool isIdentity(const std::vector<int>& origins, std::size_t oldCount)
{
    int expected = 0;
    return origins.size() == oldCount &&
           std::ranges::all_of(origins, [&](int origin) { return origin == expected++; });
}

bool isStoredExternally(const Value& value)
{
    return findAttribute(value.attributes, QLatin1String("external_buffer")) != nullptr;
}

class ModelRewriter {
public:
    ModelRewriter(const Model& model, const ModelOrigin& origin, const BytesPtr& oldFile,
                  bool inlinesExternal)
        : m_model(model), m_origin(origin), m_old(origin.document->models[origin.model]), m_oldFile(oldFile),
          m_inlinesExternal(inlinesExternal),
          m_tree(readFlatTree(schemaOf(flavourOf(model)), oldFile->view().bytes, oldFile)),
          m_root(m_tree.root)
    {
    }

    RewrittenModel rewrite(Flavour format)
    {
        for (const QString& table : m_tree.unknown)
            m_losses << formatted(Tr::tr("fields of %1 that are newer than this version of Netloupe"), table);
        adoptOutsidePayloads();
        const std::vector<int> usersBefore = bufferUsers();
        const std::vector<bool> isUncalled = graphsLeftUncalled(m_model, m_old, false);
        const std::set<std::int64_t> codesBefore = usedOperatorCodes(m_root);
        for (std::size_t graph = 0; graph < m_model.graphs.size(); ++graph)
            isUncalled[graph] ? emptyGraph(graph) : rewriteGraph(graph);
        dropOperatorCodesLeftUnused(m_root, codesBefore);
        rewriteSignatures();
        rewriteMetadata(isUncalled);
        placeNewBuffers(usersBefore);
        if (m_inlinesExternal) {
            m_root.erase("external_buffers");
            m_root.erase("external_buffer_groups");
        }
        if (format != flavourOf(m_model))
            prepareConversion(format);
        WrittenFlatTree written =
            writeFlatTree(m_root, schemaOf(format), format == Flavour::Circle ? "CIR0" : "TFL3");
        appendTail(written, m_oldFile, m_tree.end, m_model, m_old);
        return {written.bytes, m_losses};
    }

private:
    FlatNode::Nodes& buffers() { return m_root.list("buffers"); }

    void adoptOutside(FlatNode& node, const char* offsetField, const char* sizeField)
    {
        const std::int64_t offset = node.integer(offsetField);
        if (offset > 1 && node.integer(sizeField) > 0) {
            node.set(offsetField,
                     FlatPayload{byteRange(m_oldFile, offset, node.integer(sizeField)), offset, true});
            m_tree.end = std::max(m_tree.end, offset + node.integer(sizeField));
        }
    }

    void adoptOutsidePayloads()
    {
        for (FlatNode& buffer : buffers())
            adoptOutside(buffer, "offset", "size");
        for (FlatNode& graph : m_root.list("subgraphs")) {
            for (FlatNode& node : graph.list("operators"))
                adoptOutside(node, "large_custom_options_offset", "large_custom_options_size");
        }
    }

    template <class Visit>
    void forEachBufferUser(const Visit& visit)
    {
        for (FlatNode& graph : m_root.list("subgraphs"))
            std::ranges::for_each(graph.list("tensors"), visit);
        if (auto* metadata = m_root.find<FlatNode::Nodes>("metadata"))
            std::ranges::for_each(*metadata, visit);
    }

    std::vector<int> bufferUsers()
    {
        std::vector<int> users(buffers().size());
        forEachBufferUser([&](FlatNode& user) {
            if (const std::int64_t index = user.integer("buffer"); index >= 0 && index < std::ssize(users))
                ++users[index];
        });
        return users;
    }

    /// Until placeNewBuffers(), the user holds a negative number for it.
    void giveNewBuffer(FlatNode& user, BytesPtr bytes)
    {
        m_newBuffers.push_back(std::move(bytes));
        user.set("buffer", -std::int64_t(m_newBuffers.size()));
    }

    /// Buffers keep their numbers. One that has lost its last user is emptied and taken again; one that
    /// another tensor still shares is never touched.
    void placeNewBuffers(const std::vector<int>& usersBefore)
    {
        const std::vector<int> users = bufferUsers();
        const bool goOutside = std::ranges::any_of(
            buffers(), [](FlatNode& buffer) { return buffer.find<FlatPayload>("offset") != nullptr; });
        Integers free;
        for (std::size_t index = users.size(); index-- > 1;) {
            if (usersBefore[index] > 0 && users[index] == 0) {
                buffers()[index].fields.clear();
                free.push_back(std::int64_t(index));
            }
        }
        if (auto* listed = m_root.find<Integers>("metadata_buffer"))
            std::erase_if(*listed, [&](std::int64_t index) { return std::ranges::count(free, index) > 0; });
        if (buffers().empty() && !m_newBuffers.empty())
            buffers().push_back(m_root.blank("buffers"));
        forEachBufferUser([&](FlatNode& user) {
            const std::int64_t mark = user.integer("buffer");
            if (mark >= 0)
                return;
            if (free.empty()) {
                free.push_back(std::ssize(buffers()));
                buffers().push_back(m_root.blank("buffers"));
            }
            // Metadata stays inside, where every reader looks for it.
            const BytesPtr& bytes = m_newBuffers[-mark - 1];
            const bool isOutside = goOutside && user.type->find("shape") && bytes->size() > 0;
            buffers()[free.back()].set(isOutside ? "offset" : "data", FlatPayload{bytes, -1, isOutside});
            if (isOutside)
                buffers()[free.back()].set("size", bytes->size());
            user.set("buffer", free.back());
            free.pop_back();
        });
        moveBuffersOutsideIfLarge();
    }

    void moveBuffersOutsideIfLarge()
    {
        std::int64_t inside = 0;
        for (FlatNode& buffer : buffers())
            inside +=
                buffer.find<FlatPayload>("data") ? buffer.find<FlatPayload>("data")->bytes->size() + 20 : 0;
        for (FlatNode& buffer : buffers()) {
            if (const auto* data = buffer.find<FlatPayload>("data");
                data && inside > (std::int64_t(15) << 27) && data->bytes->size() > 4096) {
                const FlatPayload outside{data->bytes, data->oldOffset, true};
                buffer.erase("data");
                buffer.set("size", outside.bytes->size());
                buffer.set("offset", outside);
            }
        }
    }

    static void rewriteDescription(FlatNode& stored, const Value& value, const Value* before)
    {
        const Tensor& tensor = value.tensor;
        if (!before || value.name != before->name)
            stored.set("name", value.name.toUtf8());
        if (!before || tensor.type != before->tensor.type) {
            const auto& types = stored.type->find("type")->choices->members;
            const auto type = std::ranges::find_if(
                types, [&](const auto& each) { return elementTypeNamed(each.second.name) == tensor.type; });
            if (type == types.end())
                fail(Tr::tr("That format has no %1."), tensor.type);
            stored.set("type", type->first);
        }
        if (!before || tensor.shape != before->tensor.shape ||
            value.openDimensions != before->openDimensions) {
            if (!std::ranges::all_of(tensor.shape,
                                     [](std::int64_t size) { return std::in_range<std::int32_t>(size); }))
                fail(Tr::tr("The shape %1 has a dimension past 32 bits."), tensor.shape);
            stored.set("shape", tensor.shape);
            stored.erase("shape_signature");
            Shape signature = tensor.shape;
            for (qsizetype axis = 0; axis < std::ssize(signature); ++axis)
                signature[axis] = value.openDimensions.value(axis).isEmpty() ? signature[axis] : -1;
            if (signature != tensor.shape)
                stored.set("shape_signature", signature);
        }
        const Quantization& scales = tensor.quantization;
        if (!scales.isSet() && before && before->tensor.quantization.isSet()) {
            stored.erase("quantization");
        } else if (!scales.scales.empty() && (!before || scales != before->tensor.quantization)) {
            FlatNode& quantization = stored.child("quantization");
            quantization.set("scale", std::vector<double>(scales.scales.begin(), scales.scales.end()));
            quantization.set("zero_point", scales.zeroPoints);
            quantization.set("quantized_dimension", std::int64_t(scales.axis));
        }
    }

    void rewriteValue(FlatNode& stored, const Value& value, const Value* before,
                      const std::vector<int>& newIndices)
    {
        rewriteDescription(stored, value, before);
        auto* quantization = stored.find<FlatNode::Nodes>("quantization");
        if (auto* details = quantization ? quantization->front().find<FlatNode::Nodes>("details") : nullptr) {
            for (const char* id : {"scales", "zero_points"}) {
                const std::int64_t index = details->front().integer(id);
                if (details->front().type->find(id) && index >= 0 && index < std::ssize(newIndices) &&
                    newIndices[index] != index)
                    details->front().set(id, std::int64_t(newIndices[index]));
            }
        }
        const bool isTakenIn = m_inlinesExternal && stored.integer("external_buffer") != 0;
        const bool isSparse = before && value.isConstant() && stored.find<FlatNode::Nodes>("sparsity");
        const bool keepsShape = before && value.tensor.shape == before->tensor.shape;
        const bool losesTable = before && findAttribute(before->attributes, QLatin1String("look_up_table")) &&
                                !keepsLookUpTable(value, *before);
        if (before && value.tensor.source == before->tensor.source &&
            value.tensor.type == before->tensor.type && !isTakenIn && !losesTable &&
            (keepsShape || !isSparse))
            return;
        for (const char* id : {"buffer", "external_buffer", "compression_type"})
            stored.erase(id);
        if (isSparse) {
            // Parameters that the reader refused must not guide the writer.
            before->tensor.readRange(0, std::min<std::int64_t>(before->tensor.count(), 1));
            return giveNewBuffer(
                stored, bufferBytesOf(compressSparse(value.tensor, stored.child("sparsity"), keepsShape)));
        }
        stored.erase("sparsity");
        if (value.isConstant())
            giveNewBuffer(stored, bufferBytesOf(value.tensor));
    }

    /// It keeps its place, since options and metadata name graphs by their numbers.
    void emptyGraph(std::size_t index)
    {
        FlatNode& stored = m_root.list("subgraphs")[index];
        stored.fields.clear();
        for (const char* id : {"tensors", "operators"})
            stored.set(id, FlatNode::Nodes());
        for (const char* id : {"inputs", "outputs"})
            stored.set(id, Integers());
        m_valuesMoved = true;
    }

    void rewriteGraph(std::size_t index)
    {
        const Graph& graph = m_model.graphs[index];
        const Graph& old = m_old.graphs[index];
        const ModelOrigin::GraphOrigin& origins = m_origin.graphs[index];
        FlatNode& stored = m_root.list("subgraphs")[index];
        std::vector<int> newIndices(old.values.size(), noValue);
        for (int value = 0; value < std::ssize(origins.values); ++value) {
            if (origins.values[value] >= 0)
                newIndices[origins.values[value]] = value;
        }

        FlatNode::Nodes tensors;
        for (std::size_t i = 0; i < graph.values.size(); ++i) {
            const int from = origins.values[i];
            tensors.push_back(from < 0 ? stored.blank("tensors") : std::move(stored.list("tensors")[from]));
            within(graph.values[i].key, [&] {
                rewriteValue(tensors.back(), graph.values[i], from < 0 ? nullptr : &old.values[from],
                             newIndices);
            });
        }
        FlatNode::Nodes operators;
        for (std::size_t i = 0; i < graph.nodes.size(); ++i) {
            const Node& node = graph.nodes[i];
            const int from = origins.nodes[i];
            FlatNode& written = operators.emplace_back(from < 0 ? stored.blank("operators")
                                                                : std::move(stored.list("operators")[from]));
            if (from < 0 || node.op->version != old.nodes[from].op->version)
                written.set("opcode_index", operatorCodeIndex(m_root, flavourOf(m_model), *node.op));
            setIndices(written, "inputs", node.inputs);
            setIndices(written, "outputs", node.outputs);
            setIndices(written, "intermediates", node.intermediates);
            writeOptions(written, flavourOf(m_model), node, from < 0 ? nullptr : &old.nodes[from]);
        }
        stored.set("tensors", std::move(tensors));
        stored.set("operators", std::move(operators));
        setIndices(stored, "inputs", graph.inputs);
        setIndices(stored, "outputs", graph.outputs);
        m_nodesMoved = m_nodesMoved || !isIdentity(origins.nodes, old.nodes.size());
        m_valuesMoved = m_valuesMoved || !isIdentity(origins.values, old.values.size()) ||
                        !std::ranges::equal(graph.values, old.values, [](const Value& a, const Value& b) {
                            return a.tensor.shape == b.tensor.shape;
                        });
    }

    void rewriteSignatures()
    {
        auto* stored = m_root.find<FlatNode::Nodes>("signature_defs");
        for (std::size_t i = 0; stored && i < stored->size(); ++i) {
            FlatNode& definition = (*stored)[i];
            const auto* key = definition.find<QByteArray>("signature_key");
            const auto signature =
                stored->size() == m_model.signatures.size()
                    ? m_model.signatures.begin() + std::ptrdiff_t(i)
                    : std::ranges::find(m_model.signatures, key ? QString::fromUtf8(*key) : QString(),
                                        &Signature::key);
            if (signature == m_model.signatures.end())
                continue;
            for (const auto& [id, ports] :
                 {std::pair("inputs", &signature->inputs), std::pair("outputs", &signature->outputs)}) {
                FlatNode::Nodes maps;
                for (const Signature::Port& port : *ports) {
                    maps.push_back(definition.blank(id));
                    maps.back().set("name", port.name.toUtf8());
                    maps.back().set("tensor_index", std::int64_t(port.value));
                }
                definition.set(id, std::move(maps));
            }
        }
    }

    BytesPtr bytesOf(FlatNode& user)
    {
        const std::int64_t index = user.integer("buffer");
        for (const char* id : {"data", "offset"}) {
            if (const auto* payload = index >= 0 && index < std::ssize(buffers())
                                          ? buffers()[index].find<FlatPayload>(id)
                                          : nullptr)
                return payload->bytes;
        }
        return memoryBytes({});
    }

    /// Gives whether the entry is still needed.
    bool followCompression(FlatNode& entry, const std::vector<bool>& isEmptied)
    {
        const BytesPtr old = bytesOf(entry);
        const FollowedLookUpTables tables = followLookUpTables(old, m_model, m_origin, isEmptied);
        const std::vector<int> users = bufferUsers();
        for (const std::int64_t buffer : tables.unusedBuffers) {
            if (buffer > 0 && buffer < std::ssize(users) && users[buffer] == 0)
                buffers()[buffer].fields.clear();
        }
        if (tables.metadata && tables.metadata != old)
            giveNewBuffer(entry, tables.metadata);
        return tables.metadata != nullptr;
    }

    /// What the buffer becomes, for one that names the graph's parts. Throws Error if it cannot follow them.
    BytesPtr followedMetadata(const QString& name, const BytesPtr& old,
                              const std::vector<bool>& isEmptied) const
    {
        if (name == portMetadataName)
            return followPortMetadata(old, m_model, m_origin);
        if (name == offlinePlanName && m_origin.isChanged)
            return followMemoryPlan(old, m_model, m_origin, isEmptied);
        if (name == "model_control_dependencies" && m_nodesMoved)
            return followControlEdges(old, m_origin);
        if (name == "ONE_op_table" && m_nodesMoved)
            return renumberedOperatorTable(*old, m_origin.graphs[0].nodes);
        if ((name == "ONE_execution_plan_table" && (m_nodesMoved || m_valuesMoved)) ||
            (name == "CIRCLE_TRAINING" && m_nodesMoved))
            fail(Tr::tr("It cannot follow the edits."));
        return old;
    }

    void rewriteMetadata(const std::vector<bool>& isEmptied)
    {
        const Attribute* description = findAttribute(m_model.attributes, QLatin1String("description"));
        const Attribute* oldDescription = findAttribute(m_old.attributes, QLatin1String("description"));
        if (description &&
            (!oldDescription || attributeText(description->value) != attributeText(oldDescription->value)))
            m_root.set("description", attributeText(description->value).toUtf8());

        FlatNode::Nodes kept;
        std::map<QString, BytesPtr> changes = m_origin.metadata;
        if (m_origin.plannedFor)
            changes[offlinePlanName] = newMemoryPlan(m_model, *m_origin.plannedFor, isEmptied);
        for (FlatNode& entry : m_root.list("metadata")) {
            const QString name = entry.find<QByteArray>("name")
                                     ? QString::fromUtf8(*entry.find<QByteArray>("name"))
                                     : QString();
            if (changes.contains(name) ||
                (name == compressionMetadataName && !followCompression(entry, isEmptied)))
                continue;
            try {
                const BytesPtr old = bytesOf(entry);
                if (const BytesPtr followed = followedMetadata(name, old, isEmptied); followed != old)
                    giveNewBuffer(entry, followed);
            } catch (const Error&) {
                m_losses << formatted(Tr::tr("the metadata %1, which describes the graph as it was"), name);
                continue;
            }
            kept.push_back(std::move(entry));
        }
        for (const auto& [name, bytes] : changes) {
            if (bytes) {
                kept.push_back(m_root.blank("metadata"));
                kept.back().set("name", name.toUtf8());
                giveNewBuffer(kept.back(), bytes);
            }
        }
        m_root.set("metadata", std::move(kept));
    }

    void prepareConversion(Flavour format)
    {
        const QStringList known = builtinOperatorNames(format);
        for (const Graph& graph : m_model.graphs) {
            for (const Node& node : graph.nodes) {
                if (node.op->family != OperatorFamily::Custom && !known.contains(node.op->name))
                    fail(Tr::tr("That format has no %1."), node.op->name);
            }
        }
        if (format == Flavour::TfLite) {
            if (const std::vector<Problem> faults = brokenRules(tfliteRules(), m_model, 0); !faults.empty())
                m_losses << formatted(Tr::tr("the ability to run (%1)"), faults.front().message);
        }
        for (FlatNode& graph : m_root.list("subgraphs")) {
            if (graph.integer("deprecated_data_format") != 0)
                m_losses << Tr::tr("the deprecated mark that channels come first");
            graph.erase("deprecated_data_format");
        }
        m_root.set("version", std::int64_t(format == Flavour::Circle ? 0 : 3));
        // circle's readers go by the narrow field, and TFLite's by the larger. Its own operators have no
        // users left.
        for (FlatNode& code : m_root.list("operator_codes")) {
            const std::int64_t number = std::max(
                {code.integer("deprecated_builtin_code"), code.integer("builtin_code"), std::int64_t(0)});
            code.set("deprecated_builtin_code", std::min<std::int64_t>(number, 127));
            code.set("builtin_code", number);
        }
    }

    const Model& m_model;
    const ModelOrigin& m_origin;
    const Model& m_old;
    const BytesPtr& m_oldFile;
    bool m_inlinesExternal;
    FlatTree m_tree;
    FlatNode& m_root;
    std::vector<BytesPtr> m_newBuffers;
    QStringList m_losses;
    bool m_nodesMoved = false;
    bool m_valuesMoved = false;
};

} // namespace

RewrittenModel rewriteModel(const Model& model, const ModelOrigin& origin, const BytesPtr& oldFile,
                            Flavour format, bool inlinesExternal)
{
    return ModelRewriter(model, origin, oldFile, inlinesExternal).rewrite(format);
}

bool usesExternalFiles(const Model& model)
{
    return std::ranges::any_of(model.graphs, [](const Graph& graph) {
        return std::ranges::any_of(graph.values, isStoredExternally);
    });
}

bool dropsExternalWeights(const Model& model, const ModelOrigin& origin)
{
    const Model& old = origin.document->models[origin.model];
    if (!usesExternalFiles(old))
        return false;
    std::set<SourcePtr> kept;
    for (const Graph& graph : model.graphs) {
        for (const Value& value : graph.values)
            kept.insert(value.tensor.source);
    }
    return std::ranges::any_of(old.graphs, [&](const Graph& graph) {
        return std::ranges::any_of(graph.values, [&](const Value& value) {
            return isStoredExternally(value) && !kept.contains(value.tensor.source);
        });
    });
}

} // namespace netloupe
