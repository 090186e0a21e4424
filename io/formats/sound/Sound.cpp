#include "io/formats/sound/Sound.h"

#include "io/core/StoredTensor.h"
#include "io/formats/sound/SoundCalls.h"
#include "io/formats/sound/SoundLength.h"

#include <array>

namespace netloupe {
namespace {

QString soundCrashMessage()
{
    return Tr::tr(
        "The sound is damaged in a way that crashes or stalls its decoder. Write or copy the file again.");
}

class SoundSource final : public TensorSource {
public:
    explicit SoundSource(BytesPtr bytes) : m_bytes(std::move(bytes)) {}

    SoundFacts describe(const Progress& progress) const
    {
        return Worker{soundCrashMessage, progress}.call(DescribeSound{m_damage.lend(m_bytes)});
    }

    void read(std::int64_t first, std::int64_t count, std::byte* out) const override
    {
        constexpr std::int64_t piece = 1 << 22;
        for (std::int64_t done = 0; done < count; done += piece) {
            const std::int64_t size = std::min(piece, count - done);
            fill(ReadSamples{m_damage.lend(m_bytes), first + done, size},
                 {out + done * sizeof(float), size * sizeof(float)});
        }
    }

    Array decodeAll(const Shape& shape) const
    {
        Array all = Array::zeros(ElementType::Float32, shape);
        fill(DecodeSound{m_damage.lend(m_bytes), shape}, all.bytes);
        return all;
    }

private:
    template <class Call>
    void fill(const Call& call, std::span<std::byte> out) const
    {
        m_damage.guard({}, [&] { Worker{soundCrashMessage}.call(call, out); });
    }

    BytesPtr m_bytes;
    mutable DamageRecord m_damage;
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
    const auto source = std::make_shared<SoundSource>(withCheckedLength(request.bytes, warnings));
    const SoundFacts facts = source->describe(request.progress);
    Tensor tensor{ElementType::Float32, {facts.frames, facts.channels}, {}, source};
    if (!facts.seeksExactly) {
        tensor.source = decodedSource([source, shape = tensor.shape] { return source->decodeAll(shape); });
        // An MP3's length may be an estimate.
        if (warnings.isEmpty() && facts.claimedFrames < maxElementCount &&
            facts.frames < facts.claimedFrames - facts.claimedFrames / 20 - 576)
            warnings << formatted(Tr::tr("The file may be cut short: %1 of about %2 frames are there."),
                                  facts.frames, facts.claimedFrames);
    }
    for (const QString& warning : warnings)
        document.problems.push_back({Problem::Severity::Warning, warning});
    static const Format wave{"wav", soundFormat().format.description};
    if (request.head(12).endsWith("WAVE"))
        document.format = &wave;
    document.entries = {sharedEntry({.name = request.stem(),
                                     .key = request.stem(),
                                     .kind = "sound",
                                     .attributes = {{"sample_rate", facts.sampleRate}},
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
