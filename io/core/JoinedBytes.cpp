#include "io/core/JoinedBytes.h"

#include <algorithm>

namespace netloupe {

void JoinedBytes::append(BytesPtr piece)
{
    if (piece->size() == 0)
        return;
    m_starts.push_back(m_size);
    m_size += piece->size();
    m_pieces.push_back(std::move(piece));
}

void JoinedBytes::pad(std::int64_t alignment, std::int64_t lead)
{
    append(memoryBytes(QByteArray((alignment - (m_size + lead) % alignment) % alignment, '\0')));
}

void JoinedBytes::replace(std::int64_t offset, BytesPtr piece)
{
    m_pieces.at(std::ranges::lower_bound(m_starts, offset) - m_starts.begin()) = std::move(piece);
}

void JoinedBytes::readChecked(std::int64_t offset, std::span<std::byte> out) const
{
    for (auto index = std::ranges::upper_bound(m_starts, offset) - m_starts.begin() - 1; !out.empty();
         ++index) {
        const std::int64_t inside = offset - m_starts[index];
        const std::int64_t count = std::min<std::int64_t>(std::ssize(out), m_pieces[index]->size() - inside);
        m_pieces[index]->read(inside, out.first(count));
        out = out.subspan(count);
        offset += count;
    }
}

} // namespace netloupe
