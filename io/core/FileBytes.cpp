#include "io/core/FileBytes.h"

#include <QFileInfo>

#include <algorithm>
#include <vector>

namespace netloupe {
namespace {

class FileBytes final : public ByteSource {
public:
    explicit FileBytes(const std::shared_ptr<DiskFile>& file) : FileBytes(file, 0, file->size()) {}
    FileBytes(std::shared_ptr<DiskFile> file, std::int64_t offset, std::int64_t size)
        : m_file(std::move(file)), m_offset(offset), m_size(size)
    {
    }

    std::int64_t size() const override { return m_size; }
    View view() const override { return m_file->map(m_offset, m_size); }
    DiskFile* file() const { return m_file.get(); }

    BytesPtr part(std::int64_t offset, std::int64_t size) const
    {
        return std::make_shared<FileBytes>(m_file, m_offset + offset, size);
    }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        m_file->read(m_offset + offset, out);
    }

    std::shared_ptr<DiskFile> m_file;
    std::int64_t m_offset;
    std::int64_t m_size;
};

} // namespace

BytesPtr openFile(const QString& path)
{
    return std::make_shared<FileBytes>(std::make_shared<DiskFile>(path));
}

BytesPtr mappableRange(const BytesPtr& whole, std::int64_t offset, std::int64_t size)
{
    const BytesPtr checked = byteRange(whole, offset, size);
    const auto* file = dynamic_cast<const FileBytes*>(whole.get());
    return file ? file->part(offset, size) : checked;
}

DiskFile* diskFileOf(const BytesPtr& bytes)
{
    const auto* file = dynamic_cast<const FileBytes*>(bytes.get());
    return file ? file->file() : nullptr;
}

bool holdsSameBytes(const QString& path, const ByteSource& bytes, const Progress& progress)
{
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() != bytes.size())
        return false;
    const BytesPtr file = openFile(path);
    constexpr std::int64_t piece = 1 << 20;
    for (std::int64_t at = 0; at < bytes.size(); at += piece) {
        progress.report(0, 1);
        const std::int64_t count = std::min(piece, bytes.size() - at);
        if (file->read(at, count) != bytes.read(at, count))
            return false;
    }
    return true;
}

BytesPtr OpenedFiles::open(const QString& path)
{
    const std::lock_guard lock(m_mutex);
    std::shared_ptr<DiskFile> file = m_files[path].lock();
    if (!file)
        m_files[path] = file = std::make_shared<DiskFile>(path);
    return std::make_shared<FileBytes>(file);
}

BytesPtr OpenedFiles::find(const QString& path) const
{
    const std::lock_guard lock(m_mutex);
    const auto found = m_files.find(path);
    const std::shared_ptr<DiskFile> file = found == m_files.end() ? nullptr : found->second.lock();
    return file ? std::make_shared<FileBytes>(file) : nullptr;
}

std::vector<std::shared_ptr<DiskFile>> OpenedFiles::filesInUse() const
{
    const std::lock_guard lock(m_mutex);
    std::vector<std::shared_ptr<DiskFile>> files;
    for (const auto& [path, known] : m_files) {
        if (std::shared_ptr<DiskFile> file = known.lock())
            files.push_back(std::move(file));
    }
    return files;
}

QStringList OpenedFiles::paths() const
{
    QStringList paths;
    for (const auto& file : filesInUse())
        paths << file->path();
    return paths;
}

std::int64_t OpenedFiles::size() const
{
    std::int64_t total = 0;
    for (const auto& file : filesInUse())
        total += file->size();
    return total;
}

bool OpenedFiles::areUntouched() const
{
    return std::ranges::all_of(filesInUse(), &DiskFile::isUntouched);
}

DiskState OpenedFiles::state(const Progress& progress)
{
    DiskState worst = DiskState::Same;
    for (const auto& file : filesInUse())
        worst = std::max(worst, file->state(progress));
    return worst;
}

void OpenedFiles::checkReadable() const
{
    for (const auto& file : filesInUse())
        file->checkReadable();
}

bool OpenedFiles::takeCopies(const Progress& progress)
{
    const auto files = filesInUse();
    const std::int64_t total = size();
    std::int64_t done = 0;
    bool hasAll = true;
    for (const auto& file : files) {
        hasAll = file->takeCopy(progress.part(done, file->size(), total)) && hasAll;
        done += file->size();
    }
    return hasAll;
}

} // namespace netloupe
