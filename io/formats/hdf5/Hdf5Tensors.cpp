#include "io/formats/hdf5/Hdf5Tensors.h"

#include "io/core/JoinedBytes.h"
#include "io/core/StoredTensor.h"

namespace netloupe {
namespace {

class RemoteDataset final : public TensorSource {
public:
    RemoteDataset(std::shared_ptr<Hdf5File> file, QByteArray path, std::vector<unsigned> fields,
                  const Hdf5Object& object)
        : m_file(std::move(file)), m_path(std::move(path)), m_fields(std::move(fields)), m_type(object.type),
          m_shape(object.shape), m_mayBePlain(object.hasPlainChunks)
    {
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        if (const SourcePtr source = plainSource())
            return source->read(first, count, out);
        // The worker holds a piece in memory.
        const std::int64_t size = elementSize(m_type);
        const std::int64_t piece = (64 << 20) / size;
        for (std::int64_t done = 0; done < count; done += piece) {
            std::span part(out + done * size, std::min(piece, count - done) * size);
            ask(ReadHdf5Numbers{values(), first + done, std::ssize(part) / size}, part);
        }
    }

    void readStrings(std::int64_t first, std::span<QByteArray> out) const override
    {
        std::vector<QByteArray> strings;
        ask(ReadHdf5Strings{values(), first, std::ssize(out)}, strings);
        expectWellFormed(strings.size() == out.size());
        std::ranges::move(strings, out.begin());
    }

    void readSlice(const Shape& shape, std::int64_t elementBytes, const Slice& slice,
                   std::byte* out) const override
    {
        if (const SourcePtr source = plainSource())
            return source->readSlice(shape, elementBytes, slice, out);
        std::span all(out, elementCount(shapeOf(slice)) * elementBytes);
        ask(ReadHdf5Slice{values(), shape, slice}, all);
    }

private:
    Hdf5Values values() const { return {m_file->lend(), m_path, m_fields}; }

    template <class Call, class Reply>
    void ask(const Call& call, Reply& reply) const
    {
        m_file->damage().guard(m_path, [&] { Worker{fatalHdf5Damage}.call(call, reply); });
    }

    /// Null unless the chunks can be read without the library.
    SourcePtr plainSource() const
    {
        const std::lock_guard lock(m_mutex);
        if (!m_mayBePlain || m_plain)
            return m_plain;
        LocateHdf5Chunks::Reply pieces;
        ask(LocateHdf5Chunks{values()}, pieces);
        const auto joined = std::make_shared<JoinedBytes>();
        for (const auto& [offset, size] : pieces)
            joined->append(byteRange(m_file->bytes(), offset, size));
        m_mayBePlain = !pieces.empty();
        return m_plain = m_mayBePlain ? storedTensor(m_type, m_shape, joined).source : nullptr;
    }

    std::shared_ptr<Hdf5File> m_file;
    QByteArray m_path;
    std::vector<unsigned> m_fields;
    ElementType m_type;
    Shape m_shape;
    mutable std::mutex m_mutex;
    mutable bool m_mayBePlain;
    mutable SourcePtr m_plain;
};

} // namespace

Tensor hdf5Tensor(const std::shared_ptr<Hdf5File>& file, const QByteArray& path,
                  const std::vector<unsigned>& fields, const Hdf5Object& object)
{
    const std::int64_t size = elementCount(object.shape) * elementSize(object.type);
    if (object.plainOffset)
        return storedTensor(object.type, object.shape, byteRange(file->bytes(), *object.plainOffset, size));
    return {object.type, object.shape, {}, std::make_shared<RemoteDataset>(file, path, fields, object)};
}

} // namespace netloupe
