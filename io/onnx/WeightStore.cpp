#include "io/onnx/WeightStore.h"

#include "io/core/StoredTensor.h"
#include "io/onnx/Fields.h"
#include "model/core/Error.h"

namespace netloupe::onnx {
namespace {

/// Smaller constants stay inside, where shape inference can read them.
constexpr std::int64_t minExternalBytes = 1024;

} // namespace

bool WeightStore::goesOutside(const TensorHeader& old, const Tensor& tensor) const
{
    if (m_plan.newFile.isEmpty() || m_plan.placement == Placement::Inside ||
        tensor.type == ElementType::String)
        return false;
    return m_plan.placement == Placement::AsBefore
               ? old.external.has_value()
               : storedSize(tensor.type, tensor.count()) >= minExternalBytes;
}

void WeightStore::addOutside(MessageWriter& proto, BytesPtr bytes)
{
    if (!m_newBytes)
        m_newBytes = std::make_shared<JoinedBytes>();
    // Runtimes can map a tensor that starts on a page.
    m_newBytes->pad(bytes->size() < 1 << 20 ? 64 : 4096);
    for (const auto& [key, value] : {std::pair{"location", m_plan.newFile},
                                     {"offset", toText(m_newBytes->size())},
                                     {"length", toText(bytes->size())}}) {
        MessageWriter pair;
        pair.addText(PairField::Key, key);
        pair.addText(PairField::Value, value);
        proto.addMessage(TensorField::External, pair);
    }
    proto.addInteger(TensorField::Location, 1);
    m_newBytes->append(std::move(bytes));
}

MessageWriter WeightStore::tensor(Message old, const std::optional<QString>& name, const Tensor* values)
{
    using enum Placement;
    const TensorHeader header = readTensorHeader(old);
    const Tensor& tensor = values ? *values : header.tensor;
    const bool moves = header.external ? m_plan.placement != AsBefore ||
                                             m_plan.abandonedFiles.contains(header.external->location)
                                       : goesOutside(header, tensor);
    std::vector<std::uint32_t> replaced;
    if (values || moves)
        replaced = {TensorField::Dims,    TensorField::Type,     TensorField::Floats,  TensorField::Int32s,
                    TensorField::Strings, TensorField::Int64s,   TensorField::Raw,     TensorField::Doubles,
                    TensorField::UInt64s, TensorField::External, TensorField::Location};
    if (name)
        replaced.push_back(TensorField::Name);
    MessageWriter proto(old, replaced);
    if (name)
        proto.addText(TensorField::Name, *name);

    within(name.value_or(header.name), [&] {
        if (values || moves) {
            const Tensor stored = values ? *values : m_reader.dense(old, header);
            addTensorShape(proto, stored.shape);
            addTensorType(proto, stored.type);
            goesOutside(header, stored) ? addOutside(proto, storedBytes(stored))
                                        : addTensorValues(proto, stored);
        } else if (header.external) {
            m_kept << header.external->location;
            if (m_plan.checksReferences)
                m_reader.externalBytes(header);
        }
    });
    return proto;
}

MessageWriter WeightStore::sparseTensor(Message old, const std::optional<QString>& name)
{
    MessageWriter proto(old, {SparseField::Values, SparseField::Indices});
    proto.addMessage(SparseField::Values, tensor(messageIn(old, SparseField::Values), name));
    proto.addMessage(SparseField::Indices, tensor(messageIn(old, SparseField::Indices)));
    return proto;
}

} // namespace netloupe::onnx
