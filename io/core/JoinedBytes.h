#pragma once

#include "model/core/Bytes.h"

#include <vector>

namespace netloupe {

/// Pieces one after another, read only when the whole is: a file that is laid out but not yet written.
class JoinedBytes final : public ByteSource {
public:
    std::int64_t size() const override { return m_size; }
    void append(BytesPtr piece);
    /// Appends zeros until size() + `lead` is a multiple of `alignment`.
    void pad(std::int64_t alignment, std::int64_t lead = 0);
    /// Replaces the piece that starts at `offset` by another of the same size.
    void replace(std::int64_t offset, BytesPtr piece);

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override;

    std::vector<std::int64_t> m_starts;
    std::vector<BytesPtr> m_pieces;
    std::int64_t m_size = 0;
};

} // namespace netloupe
