#include "io/formats/onnx/WeightStore.h"

#include "io/core/StoredTensor.h"
#include "io/formats/onnx/Fields.h"
#include "model/core/Error.h"

namespace netloupe::onnx {
namespace {

/// Smaller constants stay inside, where shape inference can read them.
constexpr std::int64_t minExternalBytes = 1024;

void addExternalPlace(MessageWriter& proto, const QString& location, std::int64_t offset, std::int64_t length)
{
    for (const auto& [key, value] :
         {std::pair{"location", location}, {"offset", toText(offset)}, {"length", toText(length)}}) {
        MessageWriter pair;
        pair.addText(PairField::Key, key);
        pair.addText(PairField::Value, value);
        proto.addMessage(TensorField::External, pair);
    }
    proto.addInteger(TensorField::Location, 1);
}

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

BytesPtr WeightStore::oldExternalBytes(const TensorHeader& header)
{
    try {
        return header.external ? m_reader.externalBytes(header) : nullptr;
    } catch (const Error&) {
        if (m_plan.checksReferences)
            throw;
        return nullptr;
    }
}

void WeightStore::addOutside(MessageWriter& proto, const BytesPtr& bytes,
                             const std::optional<ExternalPlace>& from)
{
    if (!m_newBytes)
        m_newBytes = std::make_shared<JoinedBytes>();
    const auto append = [&] {
        // Runtimes can map a tensor that starts on a page.
        constexpr std::int64_t page = 4096;
        const bool wasOnPage = from && from->offset > 0 && from->offset % page == 0 && bytes->size() >= page;
        m_newBytes->pad(bytes->size() >= 1 << 20 || wasOnPage ? page : 64);
        m_newBytes->append(bytes);
        return m_newBytes->size() - bytes->size();
    };
    std::int64_t offset = 0;
    if (from) {
        const auto [place, isNew] = m_movedTo.try_emplace({from->location, from->offset, bytes->size()});
        offset = place->second = isNew ? append() : place->second;
    } else {
        offset = append();
    }
    addExternalPlace(proto, m_plan.newFile, offset, bytes->size());
}

MessageWriter WeightStore::tensor(Message old, const std::optional<QString>& name, const Tensor* values)
{
    const TensorHeader header = readTensorHeader(old);
    return within(name.value_or(header.name), [&] {
        const bool isOutside = goesOutside(header, values ? *values : header.tensor);
        const bool isEncodedAnew =
            values || (header.external ? m_plan.placement != Placement::AsBefore && !isOutside : isOutside);
        const BytesPtr external = isEncodedAnew ? nullptr : oldExternalBytes(header);
        const QString location = external ? header.external->location : QString();
        const bool moves =
            external && (m_plan.placement == Placement::Outside || m_plan.abandonedFiles.contains(location));

        std::vector<std::uint32_t> replaced;
        if (isEncodedAnew)
            replaced = {TensorField::Dims,   TensorField::Type,    TensorField::Floats,
                        TensorField::Int32s, TensorField::Strings, TensorField::Int64s,
                        TensorField::Raw,    TensorField::Doubles, TensorField::UInt64s};
        if (isEncodedAnew || moves || m_plan.newLocations.contains(location))
            replaced.insert(replaced.end(), {TensorField::External, TensorField::Location});
        if (name)
            replaced.push_back(TensorField::Name);
        MessageWriter proto(old, replaced);
        if (name)
            proto.addText(TensorField::Name, *name);

        if (isEncodedAnew) {
            const Tensor stored = values ? *values : m_reader.dense(old, header);
            addTensorShape(proto, stored.shape);
            addTensorType(proto, stored.type);
            isOutside ? addOutside(proto, storedBytes(stored)) : addTensorValues(proto, stored);
        } else if (moves) {
            addOutside(proto, external, header.external);
        } else if (external) {
            const std::int64_t offset = header.external->offset;
            m_kept[location].emplace(offset, offset + external->size());
            if (m_plan.newLocations.contains(location))
                addExternalPlace(proto, m_plan.newLocations.at(location), offset, external->size());
        }
        return proto;
    });
}

QStringList WeightStore::keptFiles() const
{
    QStringList locations;
    for (const auto& [location, ranges] : m_kept)
        locations << location;
    return locations;
}

bool WeightStore::holdsUnusedData(const QString& location)
{
    const BytesPtr file = m_reader.externalFile(location);
    const auto isPadding = [&](std::int64_t start, std::int64_t end) {
        constexpr std::int64_t widestAlignment = 2 << 20;
        return end <= start ||
               (end - start <= widestAlignment && file->read(start, end - start).count('\0') == end - start);
    };
    std::int64_t covered = 0;
    for (const auto& [start, end] : m_kept.at(location)) {
        if (!isPadding(covered, start))
            return true;
        covered = std::max(covered, end);
    }
    return !isPadding(covered, file->size());
}

MessageWriter WeightStore::sparseTensor(Message old, const std::optional<QString>& name)
{
    MessageWriter proto(old, {SparseField::Values, SparseField::Indices});
    proto.addMessage(SparseField::Values, tensor(messageIn(old, SparseField::Values), name));
    proto.addMessage(SparseField::Indices, tensor(messageIn(old, SparseField::Indices)));
    return proto;
}

} // namespace netloupe::onnx
