#include "io/core/InflatedBytes.h"

#include "model/core/Error.h"

#include <algorithm>
#include <map>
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
        // A feed's items are read more than once, and by several threads not quite in order. Each step back
        // would start from a restart point.
        const std::int64_t windowEnd = m_windowStart + std::ssize(m_window);
        if (offset < m_windowStart || offset + std::ssize(out) > windowEnd) {
            const bool goesOn =
                !m_window.empty() && offset >= m_windowStart && offset <= windowEnd + mostWindow;
            const std::int64_t start = goesOn ? std::max(m_windowStart, windowEnd - mostWindow) : offset;
            const std::int64_t kept = goesOn ? windowEnd - start : 0;
            std::vector<std::byte> window(m_window.end() - kept, m_window.end());
            window.resize(std::min(offset + std::max(std::ssize(out), leastWindow), m_size) - start);
            inflateAt(start + kept, std::span(window).subspan(kept));
            m_window = std::move(window);
            m_windowStart = start;
        }
        std::copy_n(m_window.begin() + (offset - m_windowStart), out.size(), out.begin());
    }

    /// Opening an archive reads each member's header in fewer pieces than this.
    bool isReadOften() const { return m_reads > 8; }

    void inflateAt(std::int64_t offset, std::span<std::byte> out) const
    {
        // Held locally, so that a failed read leaves no broken position behind.
        std::unique_ptr<Inflater> inflater;
        const std::int64_t restart = std::min(offset / m_spacing, std::ssize(m_restarts));
        const auto after = m_paused.upper_bound(offset);
        if (after == m_paused.begin() || std::prev(after)->first < restart * m_spacing)
            inflater = restart == 0 ? std::make_unique<Inflater>(m_framing)
                                    : std::make_unique<Inflater>(*m_restarts[restart - 1]);
        else if (std::prev(after)->first < offset &&
                 isReadOften()) // Another thread may want what is skipped.
            inflater = std::make_unique<Inflater>(*std::prev(after)->second);
        else
            inflater = std::move(m_paused.extract(std::prev(after)).mapped());
        std::vector<std::byte> skipped;
        while (inflater->position() < offset) {
            skipped.resize(std::min<std::int64_t>(offset - inflater->position(), 1 << 18));
            advance(*inflater, skipped);
        }
        advance(*inflater, out);
        // An inflater takes 40 KB, which an archive of many members cannot spend on each header that is read.
        if ((isReadOften() || inflater->position() > 1 << 16) && inflater->position() < m_size) {
            constexpr std::size_t mostPaused = 8;
            const std::int64_t position = inflater->position();
            if (m_paused.size() == mostPaused)
                m_paused.erase(position < m_paused.begin()->first ? std::prev(m_paused.end())
                                                                  : m_paused.begin());
            m_paused[position] = std::move(inflater);
        }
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
    /// By position: where earlier reads ended.
    mutable std::map<std::int64_t, std::unique_ptr<Inflater>> m_paused;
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
