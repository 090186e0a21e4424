#pragma once

#include "io/core/Folder.h"

#include <QHash>

namespace netloupe {

struct ReadRequest;

/// The members of a zip or zip64 archive, which may follow other data, as in a model with attached files.
/// Zip libraries only stream a member from its start; tensors need any range of it, from any thread.
class ZipArchive final : public Folder {
public:
    /// Midnight on 1 January 1980, as numpy writes, so that equal content gives equal files.
    static constexpr std::uint32_t fixedDate = 0x21 << 16;

    struct Member {
        std::int64_t headerOffset;
        std::int64_t packedSize;
        std::int64_t size;
        std::uint32_t checksum;
        std::uint16_t method;
        bool encrypted;
        /// In the form of MS-DOS.
        std::uint32_t date = fixedDate;
        /// The system that made it, and its mode and kind in that system's form.
        std::uint8_t system = 0;
        std::uint32_t attributes = 0;
    };

    /// Reads the directory only. Throws Error if there is none or it is damaged.
    explicit ZipArchive(BytesPtr bytes);

    static bool startsAsZip(const QByteArray& head);
    static bool endsAsZip(const ByteSource& bytes);

    /// In the archive's order, without folders.
    const QStringList& names() const { return m_names; }
    /// Throws Error for a member that is encrypted or packed by another method than deflate. Its checksum is
    /// tested whenever it is read through in order.
    BytesPtr member(qsizetype index) const;
    const Member& description(qsizetype index) const { return m_members[index]; }
    /// As the archive holds it, by whatever method.
    BytesPtr packedMember(qsizetype index) const;

    /// The entries that stand for folders, each with its slash.
    const QStringList& folderNames() const { return m_folderNames; }
    bool hasComments() const { return m_hasComments; }

    QStringList files() const override;

private:
    BytesPtr findInside(const QString& path) const override;

    BytesPtr m_bytes;
    QStringList m_names;
    QStringList m_folderNames;
    std::vector<Member> m_members;
    QHash<QString, qsizetype> m_indexOfName;
    bool m_hasComments = false;
};

bool isZip(const ReadRequest& request);
/// The file's directory is read once for all probes and its reader. Throws Error as ZipArchive does.
std::shared_ptr<const ZipArchive> archiveOf(const ReadRequest& request);

} // namespace netloupe
