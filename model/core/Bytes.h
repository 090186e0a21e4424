#pragma once

#include <QByteArray>
#include <QString>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace netloupe {

/// Bytes that are read by range when needed: a file, a zip member, a blob, memory. Safe on any thread.
class ByteSource {
public:
    /// All the bytes at once, valid while `owner` lives.
    struct View {
        std::span<const std::byte> bytes;
        std::shared_ptr<const void> owner;
    };

    virtual ~ByteSource() = default;
    virtual std::int64_t size() const = 0;

    /// Fills `out`. Throws Error past the end, or when the file has changed since it was opened.
    void read(std::int64_t offset, std::span<std::byte> out) const;
    QByteArray read(std::int64_t offset, std::int64_t count) const;

    /// For parsers that need random access. A file is mapped, and touching a truncated mapping kills the
    /// process, so drop the view as soon as the descriptors are copied.
    virtual View view() const;

protected:
    /// The range has been checked against size().
    virtual void readChecked(std::int64_t offset, std::span<std::byte> out) const = 0;
};

using BytesPtr = std::shared_ptr<const ByteSource>;

BytesPtr memoryBytes(QByteArray bytes);

/// A part of `whole`. Throws Error if it is not inside.
BytesPtr byteRange(BytesPtr whole, std::int64_t offset, std::int64_t size);

} // namespace netloupe
