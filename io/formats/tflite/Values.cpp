#include "io/formats/tflite/Values.h"

#include "io/codec/flatbuffer/FlatAttributes.h"
#include "io/core/StoredTensor.h"
#include "io/formats/tflite/Constants.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

ElementType elementTypeOfTensor(const FlatTable& tensor)
{
    // The schema's names are ours, letter case apart.
    const FlatEnum::Member* member = tensor.type()->find("type")->choices->find(tensor.integer("type"));
    return member ? elementTypeNamed(member->name).value_or(ElementType::Unknown) : ElementType::Unknown;
}

class ValueReader {
public:
    ValueReader(const FlatTable& stored, Value& value, ModelBuffers& buffers, const Place& place,
                std::vector<Problem>& problems)
        : m_stored(stored), m_value(value), m_tensor(value.tensor), m_buffers(buffers), m_place(place),
          m_problems(problems)
    {
    }

    /// `lookUpTable` may be null.
    void readDescriptionAndValues(const LookUpTable* lookUpTable)
    {
        m_value.name = m_stored.text("name");
        m_value.isVariable = m_stored.integer("is_variable") != 0;
        m_tensor.type = elementTypeOfTensor(m_stored);
        if (m_tensor.type == ElementType::Unknown)
            warn(formatted(Tr::tr("Its type, number %1, is unknown."), m_stored.integer("type")));
        try {
            readShape();
            m_tensor.source = source(lookUpTable);
        } catch (const Error& error) {
            report(Problem::Severity::Error, error.message());
            m_tensor.source = unreadableSource(m_value.name + ": " + error.message());
        }
    }

    /// Blockwise scales are other tensors of the graph, so this comes after all those are read.
    void readQuantization(const std::vector<Value>& values)
    {
        const FlatTable stored = m_stored.table("quantization");
        if (!stored)
            return;
        for (const char* bound : {"min", "max"}) {
            if (stored.extent(bound).count > 0)
                m_value.attributes.push_back({bound, stored.reals(bound)});
        }
        const FlatTable details = stored.table("details");
        if (details)
            m_value.attributes.push_back({details.type()->name, attributesOf(details, m_buffers.file())});
        try {
            if (details.is("BlockwiseQuantization") || details.is("MultiAxisQuantization"))
                m_tensor.quantization.blocks = blockScales(details, values);
            else if (stored.extent("scale").count > 0)
                m_tensor.quantization = plainScales(stored);
        } catch (const Error& error) {
            report(Problem::Severity::Error, error.message() + ' ' + Tr::tr("The scales are not applied."));
            m_value.attributes.push_back({"scale", stored.reals("scale")});
        }
    }

private:
    void readShape()
    {
        Shape shape = m_stored.integers("shape");
        const Shape signature = m_stored.integers("shape_signature");
        QStringList open;
        for (std::size_t axis = 0; axis < shape.size(); ++axis) {
            if (shape[axis] != -1 && (signature.size() != shape.size() || signature[axis] >= 0))
                continue;
            open.resize(std::ssize(shape));
            open[qsizetype(axis)] = QStringLiteral("?");
            shape[axis] = shape[axis] == -1 ? 1 : shape[axis];
        }
        elementCount(shape); // Throws for a shape that nothing else could work with.
        m_value.openDimensions = std::move(open);
        m_tensor.shape = std::move(shape);
    }

    SourcePtr source(const LookUpTable* lookUpTable)
    {
        const std::int64_t external = m_stored.integer("external_buffer");
        BytesPtr bytes = external != 0 ? m_buffers.externalBuffer(external)
                                       : m_buffers.tensorBuffer(m_stored.integer("buffer"));
        const FlatTable sparsity = m_stored.table("sparsity");
        if (!bytes && !sparsity)
            return nullptr;
        m_value.attributes.push_back(external != 0 ? Attribute{"external_buffer", external}
                                                   : Attribute{"buffer", m_stored.integer("buffer")});
        if (m_stored.integer("compression_type") != 0)
            fail(Tr::tr("Its values are compressed, by a method that is not published."));
        if (kindOf(m_tensor.type) == TypeKind::Opaque)
            return unreadableSource(formatted(Tr::tr("Values of type %1 cannot be read."), m_tensor.type));
        if (sparsity) {
            bytes = bytes ? bytes : memoryBytes({});
            m_value.attributes.push_back(
                {"sparsity", Attributes{{"traversal_order", sparsity.integers("traversal_order")},
                                        {"block_map", sparsity.integers("block_map")},
                                        {"stored_bytes", bytes->size()}}});
            return sparseConstant(m_tensor, sparsity, bytes, m_buffers.file());
        }
        if (lookUpTable) {
            const BytesPtr table = m_buffers.buffer(lookUpTable->buffer);
            const FlatTable scales = m_stored.table("quantization");
            m_value.attributes.push_back(
                {"look_up_table", Attributes{{"value_buffer", lookUpTable->buffer},
                                             {"index_bitwidth", std::int64_t(lookUpTable->indexBits)},
                                             {"stored_bytes", bytes->size() + (table ? table->size() : 0)}}});
            return lookedUpConstant(m_tensor, bytes, lookUpTable->indexBits, table,
                                    scales.extent("scale").count, scales.integer("quantized_dimension"));
        }
        if (m_tensor.type == ElementType::String)
            return stringConstant(bytes, m_tensor.count());
        if (const std::int64_t needed = storedSize(m_tensor.type, m_tensor.count()); bytes->size() > needed)
            warn(formatted(Tr::tr("Its buffer has %1 bytes, but %2 needs only %3."), bytes->size(),
                           typeAndShapeText(m_tensor), needed));
        return storedTensor(m_tensor.type, m_tensor.shape, bytes).source;
    }

    Quantization plainScales(const FlatTable& stored)
    {
        Quantization result{.zeroPoints = stored.integers("zero_point")};
        for (const double scale : stored.reals("scale"))
            result.scales.push_back(float(scale));
        if (result.isPerAxis())
            result.axis = quantizedAxis(stored.integer("quantized_dimension"), std::ssize(result.scales));
        const std::size_t given = result.zeroPoints.size();
        if (given > 1 && given != result.scales.size())
            fail(Tr::tr("It has %1 scales but %2 zero points."), result.scales.size(), given);
        if (given == 0)
            warn(Tr::tr("It has a scale but no zero point, which is taken as 0."));
        result.zeroPoints.resize(result.scales.size(), given == 0 ? 0 : std::int64_t(result.zeroPoints[0]));
        return result;
    }

    int quantizedAxis(std::int64_t claimed, std::int64_t scaleCount)
    {
        const Shape& shape = m_tensor.shape;
        if (claimed >= 0 && claimed < std::ssize(shape) && shape[claimed] == scaleCount)
            return int(claimed);
        if (std::ranges::count(shape, scaleCount) != 1)
            fail(Tr::tr("Its %1 scales do not fit axis %2 of the shape %3."), scaleCount, claimed, shape);
        const auto axis = int(std::ranges::find(shape, scaleCount) - shape.begin());
        warn(formatted(
            Tr::tr(
                "Its %1 scales are said to lie along axis %2 of the shape %3; they are read along axis %4."),
            scaleCount, claimed, shape, axis));
        return axis;
    }

    std::shared_ptr<const BlockScales> blockScales(const FlatTable& details,
                                                   const std::vector<Value>& values) const
    {
        const Shape& shape = m_tensor.shape;
        BlockScales blocks{details.is("BlockwiseQuantization") ? Shape(shape.size(), 1) : shape};
        for (const std::int64_t axis : details.integers("quantized_dimensions")) {
            if (axis < 0 || axis >= std::ssize(shape))
                fail(Tr::tr("The shape %1 has no axis %2."), shape, axis);
            blocks.blockShape[axis] = 1;
        }
        if (details.integer("block_size") > 0 && !shape.empty())
            blocks.blockShape.back() = details.integer("block_size");
        std::int64_t blockCount = 1;
        for (std::size_t axis = 0; axis < shape.size(); ++axis)
            blockCount *= shape[axis] == 0 ? 1 : (shape[axis] - 1) / blocks.blockShape[axis] + 1;

        const auto perBlock = [&](std::int64_t index) {
            if (index < 0 || index >= std::ssize(values) || !values[index].isConstant() ||
                values[index].tensor.count() != blockCount)
                fail(Tr::tr("Tensor %1 is not a constant with a value for each of its %2 blocks."), index,
                     blockCount);
            const Tensor& tensor = values[index].tensor;
            return Tensor{tensor.type, tensor.shape, {}, tensor.source};
        };
        blocks.scales = perBlock(details.integer("scales"));
        if (details.integer("zero_points") >= 0)
            blocks.zeroPoints = perBlock(details.integer("zero_points"));
        return std::make_shared<const BlockScales>(std::move(blocks));
    }

    void warn(const QString& message) { report(Problem::Severity::Warning, message); }

    void report(Problem::Severity severity, const QString& message)
    {
        m_problems.push_back({severity,
                              formatted(Tr::tr("Tensor %1 \"%2\": %3"), m_place.value, m_value.name, message),
                              m_place});
    }

    const FlatTable& m_stored;
    Value& m_value;
    Tensor& m_tensor;
    ModelBuffers& m_buffers;
    Place m_place;
    std::vector<Problem>& m_problems;
};

} // namespace

std::vector<Value> readValues(const FlatTable& subgraph, ModelBuffers& buffers,
                              const std::map<int, LookUpTable>& lookUpTables, const Place& graph,
                              std::vector<Problem>& problems)
{
    const std::vector<FlatTable> tensors = subgraph.tables("tensors");
    std::vector<Value> values(tensors.size());
    const auto readerOf = [&](int index) {
        return ValueReader(tensors[index], values[index], buffers, {graph.model, graph.graph, -1, index},
                           problems);
    };
    for (int i = 0; i < std::ssize(values); ++i)
        readerOf(i).readDescriptionAndValues(lookUpTables.contains(i) ? &lookUpTables.at(i) : nullptr);
    for (int i = 0; i < std::ssize(values); ++i)
        readerOf(i).readQuantization(values);
    return values;
}

} // namespace netloupe
