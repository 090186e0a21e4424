#include "io/formats/pytorch/TorchArchive.h"

#include "io/codec/zip/ZipRecords.h"
#include "model/core/Error.h"

namespace netloupe::pytorch {

TorchArchive::TorchArchive(std::shared_ptr<const ZipArchive> zip) : m_zip(std::move(zip))
{
    for (qsizetype index = 0; index < m_zip->names().size(); ++index) {
        const QString& name = m_zip->names()[index];
        m_indices.insert(name.mid(name.indexOf('/') + 1), index);
    }
}

QStringList TorchArchive::names() const
{
    QStringList names = m_indices.keys();
    names.sort();
    return names;
}

BytesPtr TorchArchive::open(const QString& name) const
{
    if (!has(name))
        fail(Tr::tr("It has no \"%1\"."), name);
    // PyTorch can be told to save without checksums.
    const ZipArchive::Member& member = m_zip->description(m_indices[name]);
    return member.checksum == 0 && member.method == zip::stored && !member.encrypted
               ? m_zip->packedMember(m_indices[name])
               : m_zip->member(m_indices[name]);
}

ByteOrder TorchArchive::order() const
{
    const BytesPtr word = has("byteorder") ? open("byteorder") : nullptr;
    return word && word->size() == 3 && word->read(0, 3) == "big" ? ByteOrder::Big : ByteOrder::Little;
}

} // namespace netloupe::pytorch
