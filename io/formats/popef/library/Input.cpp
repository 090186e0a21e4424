#include "io/formats/popef/library/Input.h"

#include "io/formats/popef/library/Types.h"
#include "io/formats/popef/library/Wording.h"

#include <istream>
#include <mutex>
#include <zlib.h>

namespace popef {
namespace {

constexpr std::int64_t streamBufferSize = 1 << 16;

class StreamInput final : public Input {
public:
    explicit StreamInput(std::shared_ptr<std::istream> stream)
        : m_stream(std::move(stream)), m_start(m_stream->tellg()),
          m_end(m_stream->seekg(0, std::ios::end).tellg())
    {
        if (m_start < 0 || m_end < m_start)
            throw failure(Tr::tr("The input cannot be opened, or cannot seek."));
    }

    std::int64_t size() const override { return m_end - m_start; }

    void read(std::int64_t offset, char* out, std::int64_t count) const override
    {
        const std::scoped_lock lock(m_mutex);
        m_stream->clear();
        if (!m_stream->seekg(m_start + offset).read(out, count))
            throw failure(Tr::tr("The input has shrunk or cannot be read at byte %1."),
                          {std::to_string(offset)});
    }

private:
    std::shared_ptr<std::istream> m_stream;
    std::int64_t m_start;
    std::int64_t m_end;
    mutable std::mutex m_mutex;
};

/// A stream that is its own buffer, filled by produce().
class ProducingStream : private std::streambuf, public std::istream {
protected:
    ProducingStream() : std::istream(this) { exceptions(badbit); }

    /// Returns how many bytes it gave; 0 at the end.
    virtual std::int64_t produce(char* out, std::int64_t room) = 0;

private:
    std::streambuf::int_type underflow() override
    {
        m_buffer.resize(streamBufferSize);
        const std::int64_t count = produce(m_buffer.data(), streamBufferSize);
        setg(m_buffer.data(), m_buffer.data(), m_buffer.data() + count);
        return count == 0 ? std::char_traits<char>::eof() : std::char_traits<char>::to_int_type(m_buffer[0]);
    }

    std::string m_buffer;
};

class RangeStream final : public ProducingStream {
public:
    RangeStream(InputPtr input, std::int64_t offset, std::int64_t size)
        : m_input(std::move(input)), m_position(offset), m_end(offset + size)
    {
    }

private:
    std::int64_t produce(char* out, std::int64_t room) override
    {
        const std::int64_t count = std::min(room, m_end - m_position);
        m_input->read(m_position, out, count);
        m_position += count;
        return count;
    }

    InputPtr m_input;
    std::int64_t m_position;
    std::int64_t m_end;
};

class InflatingStream final : public ProducingStream {
public:
    explicit InflatingStream(std::unique_ptr<std::istream> compressed) : m_compressed(std::move(compressed))
    {
        if (inflateInit(&m_zlib) != Z_OK)
            throw std::bad_alloc();
    }
    ~InflatingStream() override { inflateEnd(&m_zlib); }

private:
    std::int64_t produce(char* out, std::int64_t room) override
    {
        m_zlib.next_out = reinterpret_cast<Bytef*>(out);
        m_zlib.avail_out = uInt(room);
        while (m_zlib.avail_out > 0 && m_status != Z_STREAM_END) {
            if (m_zlib.avail_in == 0) {
                m_zlib.next_in = reinterpret_cast<Bytef*>(m_pending.data());
                m_zlib.avail_in = uInt(m_compressed->read(m_pending.data(), streamBufferSize).gcount());
            }
            m_status = inflate(&m_zlib, Z_NO_FLUSH);
            if (m_status != Z_OK && m_status != Z_STREAM_END)
                throw failure(Tr::tr("The executable is damaged, or compressed with an unknown codec."));
        }
        return room - m_zlib.avail_out;
    }

    std::unique_ptr<std::istream> m_compressed;
    std::string m_pending = std::string(streamBufferSize, 0);
    z_stream m_zlib{};
    int m_status = Z_OK;
};

} // namespace

InputPtr streamInput(std::shared_ptr<std::istream> stream)
{
    return std::make_shared<StreamInput>(std::move(stream));
}

std::unique_ptr<std::istream> rangeStream(InputPtr input, std::int64_t offset, std::int64_t size)
{
    return std::make_unique<RangeStream>(std::move(input), offset, size);
}

std::unique_ptr<std::istream> inflatingStream(std::unique_ptr<std::istream> compressed)
{
    return std::make_unique<InflatingStream>(std::move(compressed));
}

} // namespace popef
