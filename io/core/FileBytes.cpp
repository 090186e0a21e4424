#include "io/core/FileBytes.h"

#include "model/core/Error.h"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace netloupe {
namespace {

class OpenFile {
public:
    explicit OpenFile(QString path)
        // Without O_NONBLOCK, opening a named pipe would wait for a writer.
        : m_path(std::move(path)),
          m_descriptor(::open(QFile::encodeName(m_path).constData(), O_RDONLY | O_CLOEXEC | O_NONBLOCK))
    {
        if (m_descriptor < 0)
            failWithErrno();
        if (::fstat(m_descriptor, &m_opened) != 0 || !S_ISREG(m_opened.st_mode)) {
            ::close(m_descriptor);
            fail(Tr::tr("%1: This is not a regular file."), m_path);
        }
    }
    ~OpenFile() { ::close(m_descriptor); }
    Q_DISABLE_COPY_MOVE(OpenFile)

    std::int64_t size() const { return m_opened.st_size; }

    void read(std::int64_t offset, std::span<std::byte> out) const
    {
        while (!out.empty()) {
            const ssize_t count = ::pread(m_descriptor, out.data(), out.size(), offset);
            if (count == 0)
                failAsChanged();
            if (count < 0 && errno != EINTR)
                failWithErrno();
            offset += std::max<ssize_t>(count, 0);
            out = out.subspan(std::max<ssize_t>(count, 0));
        }
        checkUnchanged(); // Afterwards, so that a change during the read is caught too.
    }

    ByteSource::View map(std::int64_t offset, std::int64_t size) const
    {
        checkUnchanged();
        if (size == 0)
            return {};
        const std::int64_t lead = offset % ::sysconf(_SC_PAGESIZE);
        const std::size_t length = lead + size;
        void* start = ::mmap(nullptr, length, PROT_READ, MAP_PRIVATE, m_descriptor, offset - lead);
        if (start == MAP_FAILED)
            failWithErrno();
        return {{static_cast<const std::byte*>(start) + lead, std::size_t(size)},
                std::shared_ptr<void>(start, [length](void* mapping) { ::munmap(mapping, length); })};
    }

private:
    void checkUnchanged() const
    {
        struct stat now{};
        if (::fstat(m_descriptor, &now) != 0)
            failWithErrno();
        if (now.st_size != m_opened.st_size || now.st_mtim.tv_sec != m_opened.st_mtim.tv_sec ||
            now.st_mtim.tv_nsec != m_opened.st_mtim.tv_nsec)
            failAsChanged();
    }

    [[noreturn]] void failAsChanged() const
    {
        fail(Tr::tr("%1: The file has changed since it was opened. Reload it."), m_path);
    }
    [[noreturn]] void failWithErrno() const { fail("%1: %2.", m_path, qt_error_string(errno)); }

    QString m_path;
    int m_descriptor;
    struct stat m_opened{};
};

class FileBytes final : public ByteSource {
public:
    FileBytes(std::shared_ptr<const OpenFile> file, std::int64_t offset, std::int64_t size)
        : m_file(std::move(file)), m_offset(offset), m_size(size)
    {
    }

    std::int64_t size() const override { return m_size; }
    View view() const override { return m_file->map(m_offset, m_size); }

    BytesPtr part(std::int64_t offset, std::int64_t size) const
    {
        return std::make_shared<FileBytes>(m_file, m_offset + offset, size);
    }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        m_file->read(m_offset + offset, out);
    }

    std::shared_ptr<const OpenFile> m_file;
    std::int64_t m_offset;
    std::int64_t m_size;
};

} // namespace

BytesPtr openFile(const QString& path)
{
    const auto file = std::make_shared<const OpenFile>(path);
    return std::make_shared<FileBytes>(file, 0, file->size());
}

BytesPtr mappableRange(const BytesPtr& whole, std::int64_t offset, std::int64_t size)
{
    const BytesPtr checked = byteRange(whole, offset, size);
    const auto* file = dynamic_cast<const FileBytes*>(whole.get());
    return file ? file->part(offset, size) : checked;
}

} // namespace netloupe
