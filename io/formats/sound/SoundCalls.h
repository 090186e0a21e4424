#pragma once

#include "io/worker/WorkerFile.h"

namespace netloupe {

struct SoundFacts {
    std::int64_t frames = 0;
    std::int64_t claimedFrames = 0;
    std::int64_t channels = 0;
    std::int64_t sampleRate = 0;
    /// Otherwise it can only be decoded whole.
    bool seeksExactly = false;

    auto wireFields() { return std::tie(frames, claimedFrames, channels, sampleRate, seeksExactly); }
};

struct DescribeSound {
    static constexpr const char* name = "sound/describe";
    using Reply = SoundFacts;

    LentFile file;

    auto wireFields() { return std::tie(file); }
};

struct ReadSamples {
    static constexpr const char* name = "sound/read";
    using Reply = std::vector<std::byte>;

    LentFile file;
    std::int64_t first = 0;
    std::int64_t count = 0;

    auto wireFields() { return std::tie(file, first, count); }
};

struct DecodeSound {
    static constexpr const char* name = "sound/decode";
    using Reply = std::vector<std::byte>;

    LentFile file;
    /// What it must come to.
    Shape shape;

    auto wireFields() { return std::tie(file, shape); }
};

} // namespace netloupe
