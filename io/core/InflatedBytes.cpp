#include "io/core/InflatedBytes.h"

#include "model/core/Error.h"

#include <algorithm>
#include <mutex>
#include <vector>
#include <zlib.h>

namespace netloupe {
namespace {

/// A position in a deflate stream.
class Inflater {
public:
    explicit Inflater(DeflateFraming framing)
    {
        if (inflateInit2(&m_stream, framing == DeflateFraming::Raw ? -MAX_WBITS : MAX_WBITS) != Z_OK)
            throw std::bad_alloc();
    }
    Inflater(const Inflater& other)
    {
        if (inflateCopy(&m_stream, const_cast<z_stream*>(&other.m_stream)) != Z_OK)
            throw std::bad_alloc();
        m_stream.avail_in = 0;
    }
    Inflater& operator=(const Inflater&) = delete;
    ~Inflater() { inflateEnd(&m_stream); }

    std::int64_t position() const { return std::int64_t(m_stream.total_out); }

    void read(const ByteSource& compressed, std::span<std::byte> out)
    {
        m_stream.next_out = reinterpret_cast<Bytef*>(out.data());
        m_stream.avail_out = uInt(out.size());
        while (m_stream.avail_out > 0) {
            if (m_stream.avail_in == 0) {
                const auto taken = std::int64_t(m_stream.total_in);
                const std::int64_t wanted = std::clamp<std::int64_t>(m_stream.avail_out, 1 << 10, 1 << 16);
                m_input = compressed.read(taken, std::min(wanted, compressed.size() - taken));
                m_stream.next_in = reinterpret_cast<Bytef*>(m_input.data());
                m_stream.avail_in = uInt(m_input.size());
            }
            const int status = inflate(&m_stream, Z_NO_FLUSH);
            if (status != Z_OK && (status != Z_STREAM_END || m_stream.avail_out > 0))
                fail(Tr::tr("The compressed data is damaged or cut short after %1 bytes."), position());
        }
    }

private:
    z_stream m_stream{};
    QByteArray m_input;
};

class InflatedBytes final : public ByteSource {
public:
    InflatedBytes(BytesPtr compressed, std::int64_t size, DeflateFraming framing)
        : m_compressed(std::move(compressed)), m_size(size), m_framing(framing),
          m_spacing(std::max<std::int64_t>(2 << 20, size / 512))
    {
    }

    std::int64_t size() const override { return m_size; }

private:
    void readChecked(std::int64_t offset, std::span<std::byte> out) const override
    {
        constexpr std::int64_t leastWindow = 32 << 10;
        constexpr std::int64_t mostWindow = 256 << 10;
        const std::scoped_lock lock(m_mutex);
        ++m_reads;
        if (!isReadOften() || std::ssize(out) > mostWindow)
            return inflateAt(offset, out);
        // A feed's item is read more than once, and each step back would start from a restart point.
        if (offset < m_windowStart || offset + std::ssize(out) > m_windowStart + std::ssize(m_window)) {
            const std::int64_t windowEnd = m_windowStart + std::ssize(m_window);
            const std::int64_t kept =
                offset >= m_windowStart ? std::max<std::int64_t>(windowEnd - offset, 0) : 0;
            std::vector<std::byte> window(m_window.end() - kept, m_window.end());
            window.resize(std::min(std::max<std::int64_t>(std::ssize(out), leastWindow), m_size - offset));
            inflateAt(offset + kept, std::span(window).subspan(kept));
            m_window = std::move(window);
            m_windowStart = offset;
        }
        std::copy_n(m_window.begin() + (offset - m_windowStart), out.size(), out.begin());
    }

    /// Opening an archive reads each member's header in fewer pieces than this.
    bool isReadOften() const { return m_reads > 8; }

    void inflateAt(std::int64_t offset, std::span<std::byte> out) const
    {
        // Held locally, so that a failed read leaves no broken position behind.
        std::unique_ptr<Inflater> inflater = std::move(m_current);
        const std::int64_t restart = std::min(offset / m_spacing, std::ssize(m_restarts));
        if (!inflater || inflater->position() > offset || inflater->position() < restart * m_spacing)
            inflater = restart == 0 ? std::make_unique<Inflater>(m_framing)
                                    : std::make_unique<Inflater>(*m_restarts[restart - 1]);
        std::vector<std::byte> skipped;
        while (inflater->position() < offset) {
            skipped.resize(std::min<std::int64_t>(offset - inflater->position(), 1 << 18));
            advance(*inflater, skipped);
        }
        advance(*inflater, out);
        // An inflater takes 40 KB, which an archive of many members cannot spend on each header that is read.
        if ((isReadOften() || inflater->position() > 1 << 16) && inflater->position() < m_size)
            m_current = std::move(inflater);
    }

    void advance(Inflater& inflater, std::span<std::byte> out) const
    {
        while (!out.empty()) {
            const std::int64_t count = std::min(
                {std::ssize(out), m_spacing - inflater.position() % m_spacing, std::int64_t(1) << 30});
            inflater.read(*m_compressed, out.first(count));
            out = out.subspan(count);
            if (inflater.position() == (std::ssize(m_restarts) + 1) * m_spacing)
                m_restarts.push_back(std::make_unique<Inflater>(inflater));
        }
    }

    BytesPtr m_compressed;
    std::int64_t m_size;
    DeflateFraming m_framing;
    std::int64_t m_spacing;
    mutable std::mutex m_mutex;
    mutable std::int64_t m_reads = 0;
    mutable std::int64_t m_windowStart = 0;
    mutable std::vector<std::byte> m_window;
    mutable std::unique_ptr<Inflater> m_current;
    /// Entry i is at (i + 1) * m_spacing.
    mutable std::vector<std::unique_ptr<Inflater>> m_restarts;
};

} // namespace

BytesPtr inflatedBytes(BytesPtr compressed, std::int64_t size, DeflateFraming framing)
{
    constexpr std::int64_t bestDeflateRatio = 1032;
    if (size < 0 || size / bestDeflateRatio > compressed->size())
        fail(Tr::tr("%1 compressed bytes cannot hold the %2 bytes that they claim."), compressed->size(),
             size);
    return std::make_shared<InflatedBytes>(std::move(compressed), size, framing);
}

} // namespace netloupe
