#include "io/formats/tflite/Buffers.h"

#include "model/core/Error.h"

namespace netloupe {

ModelBuffers::ModelBuffers(const FlatTable& model, const ReadRequest& request)
    : m_request(request), m_buffers(model.tables("buffers")), m_groups(model.tables("external_buffer_groups"))
{
    for (const FlatTable& external : model.tables("external_buffers"))
        m_externalBuffers.emplace(external.integer("id"), external);
}

BytesPtr ModelBuffers::buffer(std::int64_t index) const
{
    if (index >= 0 && index < std::ssize(m_buffers))
        return inlineOrOutside(m_buffers[index], "data", "offset", "size");
    if (index != 0)
        fail(Tr::tr("There is no buffer %1; the model has %2."), index, m_buffers.size());
    return nullptr;
}

BytesPtr ModelBuffers::inlineOrOutside(const FlatTable& table, const char* vector, const char* offset,
                                       const char* size) const
{
    if (const FlatTable::Extent extent = table.extent(vector); extent.count > 0)
        return byteRange(file(), extent.offset, extent.count);
    // An offset of 1 is the placeholder that writers put in before they know the real one.
    if (table.integer(offset) != 0 && table.integer(offset) != 1 && table.integer(size) != 0)
        return byteRange(file(), table.integer(offset), table.integer(size));
    return nullptr;
}

BytesPtr ModelBuffers::externalBuffer(std::int64_t id)
{
    const auto found = m_externalBuffers.find(id);
    if (found == m_externalBuffers.end() || found->second.integer("group") >= std::ssize(m_groups))
        fail(Tr::tr("The model does not say where external buffer %1 is."), id);
    const FlatTable& external = found->second;
    const QString path = m_groups[external.integer("group")].text("name");
    if (const QString packing = external.text("packing"); !packing.isEmpty() && packing != "unpacked")
        fail(Tr::tr("Its values in \"%1\" have the unknown packing \"%2\"."), path, packing);
    if (!m_request.folder)
        fail(Tr::tr("Its values are in \"%1\", which a model inside another file cannot reach."), path);
    BytesPtr& bytes = m_openFiles[path];
    if (!bytes)
        bytes = m_request.folder->open(path);
    return within(path,
                  [&] { return byteRange(bytes, external.integer("offset"), external.integer("length")); });
}

} // namespace netloupe
