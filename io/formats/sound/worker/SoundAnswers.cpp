#include "io/formats/sound/worker/SoundAnswers.h"

#include "io/core/ByteCursor.h"
#include "io/formats/sound/SoundCalls.h"

#include <sndfile.h>

#include <cstring>

namespace netloupe {
namespace {

/// For formats that are decoded whole.
constexpr std::int64_t maxDecodedSamples = std::int64_t(1) << 28;

class SoundFile {
public:
    explicit SoundFile(const BytesPtr& bytes) : m_cursor{bytes}
    {
        SF_VIRTUAL_IO io{
            .get_filelen = [](void* cursor) -> sf_count_t { return ByteCursor::at(cursor).bytes->size(); },
            .seek = [](sf_count_t offset, int from, void* cursor) -> sf_count_t {
                return ByteCursor::at(cursor).seek(offset, from);
            },
            .read = [](void* out, sf_count_t count, void* cursor) -> sf_count_t {
                return ByteCursor::at(cursor).read(out, count);
            },
            .write = nullptr,
            .tell = [](void* cursor) -> sf_count_t { return ByteCursor::at(cursor).position; },
        };
        m_sound = sf_open_virtual(&io, SFM_READ, &m_info, &m_cursor);
        if (!m_sound)
            failToDecode();
    }
    ~SoundFile() { sf_close(m_sound); }
    Q_DISABLE_COPY_MOVE(SoundFile)

    const SF_INFO& info() const { return m_info; }

    /// Lossy formats only estimate their length and their positions, and some cannot seek at all.
    bool seeksExactly() const
    {
        const int container = m_info.format & SF_FORMAT_TYPEMASK;
        const int encoding = m_info.format & SF_FORMAT_SUBMASK;
        return m_info.seekable != 0 && m_info.frames < maxElementCount && container != SF_FORMAT_OGG &&
               encoding <= SF_FORMAT_MS_ADPCM;
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out)
    {
        const std::int64_t channels = m_info.channels;
        const std::int64_t frames = (first + count - 1) / channels + 1 - first / channels;
        std::vector<float> samples(frames * channels);
        if (sf_seek(m_sound, first / channels, SEEK_SET) < 0 ||
            sf_readf_float(m_sound, samples.data(), frames) != frames)
            failToDecode();
        std::memcpy(out, samples.data() + first % channels, count * sizeof(float));
    }

    /// From a file that has not been read yet.
    Array decodeAll(const Progress& progress)
    {
        constexpr sf_count_t step = 4096;
        Array all{ElementType::Float32, {0, m_info.channels}};
        std::vector<float> samples(step * m_info.channels);
        while (const sf_count_t frames =
                   std::max<sf_count_t>(sf_readf_float(m_sound, samples.data(), step), 0)) {
            progress.report(m_cursor.position, m_cursor.bytes->size());
            const auto bytes = std::as_bytes(std::span(samples).first(frames * m_info.channels));
            all.bytes.insert(all.bytes.end(), bytes.begin(), bytes.end());
            all.shape[0] += frames;
            if (all.count() > maxDecodedSamples)
                fail(Tr::tr("A compressed sound has a limit of %1 samples. Convert it to WAV or FLAC."),
                     maxDecodedSamples);
        }
        if (!m_cursor.failure.isEmpty())
            failToDecode();
        return all;
    }

private:
    [[noreturn]] void failToDecode() const
    {
        if (!m_cursor.failure.isEmpty())
            throw Error(m_cursor.failure);
        if (m_sound && sf_error(m_sound) == SF_ERR_NO_ERROR)
            fail(Tr::tr("The sound is damaged or cut short."));
        fail(Tr::tr("The sound cannot be read: %1"), QString::fromUtf8(sf_strerror(m_sound)));
    }

    ByteCursor m_cursor;
    SF_INFO m_info{};
    SNDFILE* m_sound = nullptr;
};

SoundFacts describeSound(const DescribeSound& call, const Progress& progress)
{
    SoundFile file(call.file.bytes);
    const SF_INFO info = file.info();
    const bool seeksExactly = file.seeksExactly();
    return {seeksExactly ? info.frames : file.decodeAll(progress).shape[0], info.frames, info.channels,
            info.samplerate, seeksExactly};
}

ReadSamples::Reply readSamples(const ReadSamples& call, const Progress&)
{
    static RecentFiles<SoundFile> recent;
    ReadSamples::Reply samples(call.count * sizeof(float));
    expectWork(double(samples.size()));
    recent.at(call.file, [&] { return std::make_unique<SoundFile>(call.file.bytes); })
        .read(call.first, call.count, samples.data());
    return samples;
}

DecodeSound::Reply decodeSound(const DecodeSound& call, const Progress& progress)
{
    Array all = SoundFile(call.file.bytes).decodeAll(progress);
    if (all.shape != call.shape)
        fail(Tr::tr("The sound is damaged or cut short."));
    return std::move(all.bytes);
}

} // namespace

void addSoundCalls(WorkerCalls& calls)
{
    calls.add(describeSound);
    calls.add(readSamples);
    calls.add(decodeSound);
}

} // namespace netloupe
