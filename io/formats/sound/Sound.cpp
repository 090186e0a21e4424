#include "io/formats/sound/Sound.h"

#include "io/core/ByteCursor.h"
#include "io/core/StoredTensor.h"
#include "io/formats/sound/SoundLength.h"

#include <sndfile.h>

#include <array>
#include <cstring>
#include <mutex>

namespace netloupe {
namespace {

/// For formats that are decoded whole.
constexpr std::int64_t maxDecodedSamples = std::int64_t(1) << 28;

class SoundSource final : public TensorSource {
public:
    explicit SoundSource(const BytesPtr& bytes) : m_cursor{bytes}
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
    ~SoundSource() override { sf_close(m_sound); }
    Q_DISABLE_COPY_MOVE(SoundSource)

    const SF_INFO& info() const { return m_info; }

    /// Lossy formats only estimate their length and their positions, and some cannot seek at all.
    bool seeksExactly() const
    {
        const int container = m_info.format & SF_FORMAT_TYPEMASK;
        const int encoding = m_info.format & SF_FORMAT_SUBMASK;
        return m_info.seekable != 0 && m_info.frames < maxElementCount && container != SF_FORMAT_OGG &&
               encoding <= SF_FORMAT_MS_ADPCM;
    }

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

    /// From a source that has not been read yet.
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
    mutable std::mutex m_mutex;
};

/// Formats without a sure mark, such as MP3 without a tag, are known by their extension.
bool isSound(const ReadRequest& request)
{
    const QByteArray head = request.head(20);
    const QByteArray form = head.mid(8, 4);
    if (head.startsWith("RIFF") || head.startsWith("RIFX") || head.startsWith("RF64"))
        return form == "WAVE";
    if (head.startsWith("FORM"))
        return form == "AIFF" || form == "AIFC" || form == "8SVX" || form == "16SV";
    using namespace std::string_view_literals;
    return std::ranges::any_of(std::array{"fLaC\0"sv, "fLaC\x80"sv, "OggS\0"sv, "ID3\2"sv, "ID3\3"sv,
                                          "ID3\4"sv, ".snd\0"sv, "caff\0"sv, "riff\x2E\x91"sv, "NIST_1A\n"sv,
                                          "Creative Voice File"sv},
                               [&](std::string_view mark) { return head.startsWith(QByteArrayView(mark)); });
}

void readSound(const ReadRequest& request, Document& document)
{
    QStringList warnings;
    const BytesPtr bytes = withCheckedLength(request.bytes, warnings);
    const auto source = std::make_shared<SoundSource>(bytes);
    const SF_INFO& info = source->info();
    Tensor tensor{ElementType::Float32, {info.frames, info.channels}, {}, source};
    if (!source->seeksExactly()) {
        tensor.shape = source->decodeAll(request.progress).shape;
        tensor.source = decodedSource([bytes, shape = tensor.shape] {
            Array all = SoundSource(bytes).decodeAll({});
            if (all.shape != shape)
                fail(Tr::tr("The sound is damaged or cut short."));
            return all;
        });
        // An MP3's length may be an estimate.
        if (warnings.isEmpty() && info.frames < maxElementCount &&
            tensor.shape[0] < info.frames - info.frames / 20 - 576)
            warnings << formatted(Tr::tr("The file may be cut short: %1 of about %2 frames are there."),
                                  tensor.shape[0], info.frames);
    }
    for (const QString& warning : warnings)
        document.problems.push_back({Problem::Severity::Warning, warning});
    static const Format wave{"wav", soundFormat().format.description};
    if (request.head(12).endsWith("WAVE"))
        document.format = &wave;
    document.entries = {sharedEntry({.name = request.stem(),
                                     .key = request.stem(),
                                     .kind = "sound",
                                     .attributes = {{"sample_rate", std::int64_t(info.samplerate)}},
                                     .tensor = tensor})};
}

} // namespace

const FileFormat& soundFormat()
{
    static const FileFormat registered{
        .format = {.name = "sound",
                   .description = QT_TRANSLATE_NOOP("Tr", "Sound"),
                   .extensions = {"wav", "flac", "ogg",  "oga", "opus", "mp3", "mp2",  "aiff", "aif", "aifc",
                                  "au",  "snd",  "caf",  "w64", "rf64", "sph", "nist", "voc",  "sf",  "ircam",
                                  "paf", "svx",  "8svx", "pvf", "htk",  "sds", "avr",  "wve",  "xi"}},
        .probe = matchIf<isSound>,
        .read = readSound,
    };
    return registered;
}

} // namespace netloupe
