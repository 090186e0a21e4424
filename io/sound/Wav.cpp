#include "io/sound/Wav.h"

#include "io/core/LittleEndian.h"
#include "model/core/Error.h"

#include <sndfile.h>

#include <mutex>

namespace netloupe {
namespace {

class SoundSource final : public TensorSource {
public:
    explicit SoundSource(BytesPtr bytes) : m_bytes(std::move(bytes))
    {
        SF_VIRTUAL_IO io{
            .get_filelen = [](void* source) -> sf_count_t { return self(source).m_bytes->size(); },
            .seek = [](sf_count_t offset, int from,
                       void* source) { return self(source).seekBytes(offset, from); },
            .read = [](void* out, sf_count_t count,
                       void* source) { return self(source).readBytes(out, count); },
            .write = nullptr,
            .tell = [](void* source) { return self(source).m_position; },
        };
        m_sound = sf_open_virtual(&io, SFM_READ, &m_info, this);
        if (!m_sound)
            failToDecode();
    }
    ~SoundSource() override { sf_close(m_sound); }
    Q_DISABLE_COPY_MOVE(SoundSource)

    const SF_INFO& info() const { return m_info; }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        const std::int64_t channels = m_info.channels;
        const std::int64_t frames = (first + count - 1) / channels + 1 - first / channels;
        std::vector<float> samples(frames * channels);
        const std::scoped_lock lock(m_mutex);
        if (sf_seek(m_sound, first / channels, SEEK_SET) < 0 ||
            sf_readf_float(m_sound, samples.data(), frames) != frames)
            failToDecode();
        std::memcpy(out, samples.data() + first % channels, count * sizeof(float));
    }

private:
    static SoundSource& self(void* source) { return *static_cast<SoundSource*>(source); }

    sf_count_t seekBytes(sf_count_t offset, int from)
    {
        return m_position = offset + (from == SEEK_SET ? 0 : from == SEEK_CUR ? m_position : m_bytes->size());
    }

    /// An exception must not pass through the library.
    sf_count_t readBytes(void* out, sf_count_t wanted)
    {
        const sf_count_t count = std::max<sf_count_t>(std::min(wanted, m_bytes->size() - m_position), 0);
        try {
            if (count > 0)
                m_bytes->read(m_position, {static_cast<std::byte*>(out), std::size_t(count)});
        } catch (const Error& error) {
            m_failure = error.message();
            return 0;
        }
        m_position += count;
        return count;
    }

    [[noreturn]] void failToDecode() const
    {
        if (!m_failure.isEmpty())
            throw Error(m_failure);
        fail(Tr::tr("The sound cannot be read: %1"), QString::fromUtf8(sf_strerror(m_sound)));
    }

    BytesPtr m_bytes;
    sf_count_t m_position = 0;
    QString m_failure;
    SF_INFO m_info{};
    SNDFILE* m_sound = nullptr;
    mutable std::mutex m_mutex;
};

bool isWav(const ReadJob& job)
{
    const QByteArray head = job.head(12);
    return head.mid(8) == "WAVE" &&
           (head.startsWith("RIFF") || head.startsWith("RIFX") || head.startsWith("RF64"));
}

void readWav(const ReadJob& job, Document& document)
{
    if (!isWav(job))
        fail(Tr::tr("This is not a WAV file: it does not start as one."));
    const auto source = std::make_shared<SoundSource>(job.bytes);
    const SF_INFO& info = source->info();
    // The library reads what is there without a word. Streaming recorders leave the largest size, and
    // some writers count the header or leave out the last byte of padding.
    const std::int64_t claimed = loadLittle<std::int32_t>(job.head(8).data(), 4);
    if (job.head(4) == "RIFF" && claimed + 7 > job.bytes->size() && claimed != job.bytes->size() &&
        claimed < 0x7FFF0000)
        document.problems.push_back({Problem::Severity::Warning,
                                     formatted(Tr::tr("The file is cut short: %1 of its %2 bytes are there."),
                                               job.bytes->size(), claimed + 8)});
    document.format = "wav";
    document.entries = {
        sharedEntry({.name = job.stem(),
                     .key = job.stem(),
                     .kind = "sound",
                     .attributes = {{"sample_rate", std::int64_t(info.samplerate)}},
                     .tensor = {ElementType::Float32, {info.frames, info.channels}, {}, source}})};
}

} // namespace

Format wavFormat()
{
    return {.description = Tr::tr("WAV sound"), .extensions = {"wav"}, .recognises = isWav, .read = readWav};
}

} // namespace netloupe
