#include "io/formats/executorch/Xnnpack.h"

#include "io/codec/flatbuffer/FlatAttributes.h"
#include "io/core/ByteReader.h"
#include "io/core/StoredTensor.h"
#include "io/formats/executorch/xnnpack.fbs.h"
#include "io/formats/executorch/xnnpack.tsv.h"
#include "model/tensor/Views.h"

namespace netloupe::executorch {
namespace {

const FlatSchema& xnnpackSchema()
{
    static const FlatSchema schema(embedded::executorch_xnnpack_fbs);
    return schema;
}

ElementType xnnpackType(std::int64_t number)
{
    using enum ElementType;
    static constexpr ElementType types[] = {Unknown, Float32, Float16, Int8, UInt8, Int32,   Int8,    Int32,
                                            UInt4,   Int8,    UInt4,   Int8, Int32, Float32, BFloat16};
    return number >= 0 && number < std::ssize(types) ? types[number] : Unknown;
}

class XnnpackReader {
public:
    XnnpackReader(BytesPtr buffer, BytesPtr constants, const ProgramData& data, ViewedModel& model)
        : m_buffer(std::move(buffer)), m_constantBytes(std::move(constants)), m_data(data), m_model(model),
          m_graph(model, "XNNPACK")
    {
    }

    GraphLink read(const FlatTable& root)
    {
        m_inline = root.tables("inline_constants");
        m_constants = root.tables("constants");
        for (const FlatTable& slot : root.tables("slots"))
            readValue(slot.table("held"));
        for (const std::int64_t number : root.integers("inputs"))
            m_graph.graph().inputs.push_back(m_graph.define(nameOf(number)));
        for (const FlatTable& step : root.tables("steps"))
            readStep(step);
        for (const std::int64_t number : root.integers("outputs"))
            m_graph.graph().outputs.push_back(m_graph.define(nameOf(number)));
        return m_graph.finish();
    }

private:
    static QString nameOf(std::int64_t number) { return formatted("value%1", number); }

    BytesPtr constantBytes(std::int64_t index) const
    {
        if (m_constants.empty()) {
            const auto [offset, count] = itemAt(m_inline, index).extent("bytes");
            return byteRange(m_buffer, offset, count);
        }
        const FlatTable& constant = itemAt(m_constants, index);
        return constant.text("name").isEmpty()
                   ? byteRange(m_constantBytes, constant.integer("offset"), constant.integer("size"))
                   : m_data.keyedBytes(constant.text("name"));
    }

    /// Scales that lie among the constants are float32 for channels, and bfloat16 for groups.
    Tensor scalesIn(const FlatTable& scales, std::int64_t count) const
    {
        if (const std::int64_t constant = scales.integer("scale_constant"); constant > 0)
            return storedTensor(scales.is("ByGroup") ? ElementType::BFloat16 : ElementType::Float32, {count},
                                constantBytes(constant));
        const auto [offset, given] = scales.extent("scales");
        return storedTensor(ElementType::Float32, {count}, byteRange(m_buffer, offset, given * 4));
    }

    Quantization quantizationOf(const FlatTable& scales, const Tensor& tensor) const
    {
        // Four-bit weights are stored with 8 added.
        const std::int64_t zero = tensor.type == ElementType::UInt4 ? 8 : 0;
        if (scales.is("ByTensor"))
            return {{float(scales.real("scale"))}, {scales.integer("zero_point")}};
        Quantization quantization;
        if (scales.is("ByChannel")) {
            quantization.axis = int(scales.integer("axis"));
            for (const double scale :
                 scalesIn(scales, itemAt(tensor.shape, quantization.axis)).read().toDoubles())
                quantization.scales.push_back(float(scale));
            quantization.zeroPoints.assign(quantization.scales.size(), zero);
        } else if (scales.is("ByGroup")) {
            const std::int64_t group = scales.integer("group");
            if (tensor.shape.size() != 2 || group <= 0 || tensor.shape[1] % group != 0)
                fail(Tr::tr("Its scales do not fit its shape."));
            const Tensor grid = scalesIn(scales, tensor.count() / group);
            const Tensor zeros =
                strided(Tensor::fromArray(Array::of({1}, std::vector{zero})), grid.shape, {0});
            quantization.blocks = std::make_shared<const BlockScales>(BlockScales{{1, group}, grid, zeros});
        }
        return quantization;
    }

    void readValue(const FlatTable& held)
    {
        const FlatTable plain = held.is("Scaled") ? held.table("plain") : held;
        Value& value = m_graph[m_graph.define(nameOf(plain.integer("number")))];
        value.hasShape = true;
        value.tensor = m_model.weights(value.name, [&] {
            Tensor tensor{xnnpackType(plain.integer("element")), plain.integers("sizes")};
            elementCount(tensor.shape); // It throws for a shape past the limits.
            if (plain.integer("constant") > 0)
                tensor = storedTensor(tensor.type, tensor.shape, constantBytes(plain.integer("constant")));
            tensor.quantization = quantizationOf(held.table("scales"), tensor);
            return tensor;
        });
    }

    void readStep(const FlatTable& step)
    {
        const FlatEnum::Member* known = xnnpackSchema().enumeration("Action").find(step.unionTag("action"));
        const FlatTable action = step.table("action");
        NodeDraft draft{.type = known && action ? known->name : formatted("Node%1", step.unionTag("action"))};
        const std::size_t operands = draft.type.startsWith("Concat") ? draft.type.mid(6).toUInt() : SIZE_MAX;
        for (Attribute& field : action.type() ? attributesOf(action, m_buffer) : Attributes()) {
            const auto* number = std::get_if<std::int64_t>(&field.value);
            const QString name = number ? nameOf(*number) : QString();
            if (field.name.startsWith("out_"))
                draft.node.outputs.push_back(m_graph.define(name));
            else if (!field.name.startsWith("in_"))
                draft.node.attributes.push_back(std::move(field));
            else if (draft.node.inputs.size() < operands)
                draft.addInput(m_graph.find(name) ? m_graph.define(name) : noValue, field.name.mid(3));
        }
        if (const FlatTable bounds = step.table("bounds"))
            draft.node.attributes.push_back(
                {"clamp", std::vector{bounds.real("lowest"), bounds.real("highest")}});
        m_graph.add(std::move(draft));
    }

    BytesPtr m_buffer;
    BytesPtr m_constantBytes;
    const ProgramData& m_data;
    ViewedModel& m_model;
    ViewedGraph m_graph;
    std::vector<FlatTable> m_inline;
    std::vector<FlatTable> m_constants;
};

} // namespace

const OperatorTable& xnnpackOperators()
{
    static const OperatorTable table(embedded::executorch_xnnpack_tsv);
    return table;
}

AttributeValue readXnnpackGraph(const BytesPtr& payload, const ProgramData& data, ViewedModel& model,
                                std::int64_t& allowance)
{
    try {
        BytesPtr buffer = payload;
        BytesPtr constants = payload;
        // The earliest payloads are the FlatBuffer alone.
        if (ByteReader header(payload, 4); header.take(4) == "XH00") {
            header.skip(2);
            const auto offset = header.number<std::uint32_t>();
            buffer = byteRange(payload, offset, header.number<std::uint32_t>());
            constants = bytesFrom(payload, header.number<std::uint32_t>());
        }
        allowance -= buffer->size() / 4;
        const ByteSource::View view = buffer->view();
        const FlatTable root = FlatTable::root(xnnpackSchema(), view.bytes);
        return XnnpackReader(buffer, constants, data, model).read(root);
    } catch (const Error& error) {
        return unreadValue(error.message());
    }
}

} // namespace netloupe::executorch
